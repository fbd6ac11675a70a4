#pragma once

#include <QDialog>
#include <QUrl>

#include <memory>

class QLineEdit;
class QListWidget;
class QPushButton;
class QTextBrowser;
class QTextDocument;

namespace td {

// The pages of docs/ that the build copies beside the program, in a window that leaves the workbench usable.
class Manual : public QDialog {
    Q_OBJECT

public:
    Manual(const QString& language, QWidget* parent);
    ~Manual() override;

    // `place` is a page, a page and its view such as "tensors/memory", "console" or "figures".
    void presentFor(const QString& place);

private:
    QLayout* makeTools();
    void follow(const QUrl& link);
    // `address` is a page's file name, and may name a heading.
    void goTo(const QUrl& address);
    void goBack();
    void display();
    void adopt(const QString& page, std::shared_ptr<QTextDocument> document);
    void findNext();

    const bool isInChinese_;
    QListWidget* contents_;
    QTextBrowser* text_;
    QPushButton* back_;
    QLineEdit* sought_;
    QList<QUrl> trail_; // the last is where the reader is
    QString shownPage_;
    QString pageToSearch_; // once it has been read
    std::shared_ptr<QTextDocument> document_;
};

} // namespace td
