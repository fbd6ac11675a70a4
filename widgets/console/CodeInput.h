#pragma once

#include "widgets/controls/FittedText.h"

namespace td {

// Where code is typed, after Python's prompts. It takes several lines, and brings back what was entered before.
class CodeInput : public FittedText {
    Q_OBJECT

public:
    explicit CodeInput(QWidget* parent = nullptr);

    // Replaces the text in a way that Ctrl+Z takes back.
    void setCode(const QString& code);
    // Adds the text to the history, and clears it.
    void accept();
    // What has been written and not entered, also while the arrow keys show an earlier statement in its place.
    QString unsentCode() const;
    QString textBeforeCursor() const;
    void takeOver(const CodeInput& old);

    // While it is visible, the keys that choose from it are left to it.
    void setPopup(QWidget* popup) { popup_ = popup; }

    // As tall as its text, where there is room.
    QSize sizeHint() const override { return {100, maximumHeight()}; }

signals:
    void entered();
    void completionWanted();
    void stopWanted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    bool handleKey(const QKeyEvent& event);
    void pressEnter(Qt::KeyboardModifiers modifiers);
    void pressTab();
    bool removeIndent();
    bool recall(int direction);
    QString lineBeforeCursor() const;
    void paintPrompts();

    QWidget* prompts_;
    QWidget* popup_ = nullptr;
    QStringList history_;
    qsizetype recalled_ = 0; // the history's length while the text is new
    QString draft_;
    bool wasTyped_ = true; // as opposed to pasted, recalled or opened, and so taken to be whole
};

} // namespace td
