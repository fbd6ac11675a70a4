#pragma once

#include "widgets/code/CodeField.h"

namespace td {

// Where code is typed, after Python's prompts. It takes several lines, and brings back what was entered before.
class CodeInput : public CodeField {
    Q_OBJECT

public:
    explicit CodeInput(QWidget* parent = nullptr);

    // Replaces the text in a way that Ctrl+Z takes back.
    void setCode(const QString& code);
    // Adds the text to the history, and clears it.
    void accept();
    // What has been written and not entered, also while the arrow keys show an earlier statement in its place.
    QString unsentCode() const;
    void takeOver(const CodeInput& old);

    // As tall as its text, where there is room.
    QSize sizeHint() const override { return {100, maximumHeight()}; }

signals:
    void entered();
    void stopWanted();

protected:
    bool event(QEvent* event) override;
    bool handleKey(const QKeyEvent& event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void pressEnter(Qt::KeyboardModifiers modifiers);
    bool recall(int direction);
    void paintPrompts();

    QWidget* prompts_;
    QStringList history_;
    qsizetype recalled_ = 0; // the history's length while the text is new
    QString draft_;
    bool wasTyped_ = true; // as opposed to pasted, recalled or opened, and so taken to be whole
};

} // namespace td
