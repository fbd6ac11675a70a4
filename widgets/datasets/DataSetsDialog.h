#pragma once

#include "widgets/controls/Background.h"
#include "widgets/datasets/PublishedSets.h"

#include <QDialog>

#include <atomic>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace td {

class MessageLabel;
class WorkspaceLink;

// Downloads a published data set when asked to, and switches to it or to a set of the learner's own.
class DataSetsDialog : public QDialog {
    Q_OBJECT

public:
    DataSetsDialog(WorkspaceLink& link, std::vector<PublishedSet> sets, const QString& mirror, QWidget* parent);
    ~DataSetsDialog() override;

    bool isDownloading() const { return isDownloading_; }
    // Closing cancels a download.
    void done(int result) override;

signals:
    void mirrorChanged(const QString& mirror);

private:
    QWidget* makeRow(const QString& name, const QString& description, std::initializer_list<QPushButton*> buttons);
    QWidget* makeProgressRow();
    void startDownload(const PublishedSet& set);
    void use(const QString& place);
    void refresh();

    WorkspaceLink& link_;
    const std::vector<PublishedSet> sets_;
    std::vector<QPushButton*> setButtons_;
    QLabel* inUse_;
    QLineEdit* mirror_;
    QProgressBar* progress_;
    QLabel* progressWords_;
    QWidget* progressRow_;
    MessageLabel* message_;
    bool isDownloading_ = false;
    bool downloadIsDamaged_ = false; // so it is offered again, which fetches only the damaged files
    std::atomic<bool> cancelled_ = false;
    Background background_; // last, so that its job ends before the rest goes
};

} // namespace td
