#pragma once

#include "engine/base/Error.h"
#include "widgets/code/CodeField.h"

#include <map>
#include <set>

namespace td {

// The editor of one cell, with line numbers. Lines count from 1 throughout.
class CodeEditor : public CodeField {
    Q_OBJECT

public:
    // Other text than Python has no colours, no line numbers and no completion.
    explicit CodeEditor(bool isPython, QWidget* parent = nullptr);

    // Unlike toPlainText, it keeps unusual spaces.
    QString code() const;
    // In a way that Ctrl+Z takes back.
    void replaceCode(const QString& code);
    // Takes the width, and gives the height that shows it all. A very long text gets `room`, and scrolls within that.
    int heightAt(int width, int room);

    // Small words to the right of lines, where there is room for them.
    void setLineNotes(std::map<int, QString> notes);
    // Words in the top right corner, in the colour of a warning. They get a row of their own if the first line is long.
    void setCornerNote(const QString& note);
    // Dots in the gutter.
    void setDottedLines(std::set<int> lines);
    // Tints one line; 0 for none.
    void setMarkedLine(int line);
    // A red wave, until the text is edited. It goes under the span of the line that the error names, if the line still
    // reads so.
    void underline(const SourcePlace* place);
    // Tints each place where the words occur.
    void setFoundWords(const QString& words, Qt::CaseSensitivity sensitivity);

signals:
    void focused();
    void heightChanged();
    void gutterClicked(int line);
    // With the dotted names before it, so a click on `weight` may give "model.fc.weight".
    void nameClicked(const QString& name, int line);
    // An arrow key would leave the text: -1 upward, 1 downward.
    void edgeReached(int direction);

protected:
    bool handleKey(const QKeyEvent& event) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

    // In CodeEditorMarks.cpp.
    void paintEvent(QPaintEvent* event) override;

private:
    bool handleControlKey(int key);
    void goToLineStart(bool selects);

    // In CodeEditorMarks.cpp.
    void placeMargins();
    void paintMargins();
    void showSelections();
    void forLinesIn(const QRect& area, const std::function<void(const QTextBlock&, const QRectF&)>& visit) const;
    qreal endOf(const QTextBlock& line) const;

    const bool isPython_;
    QWidget* margins_; // lies behind the text, and shows to its left and above it
    std::map<int, QString> lineNotes_;
    QString cornerNote_;
    std::set<int> dottedLines_;
    int markedLine_ = 0;
    QTextCursor underlined_;
    QString foundWords_;
    Qt::CaseSensitivity foundSensitivity_ = Qt::CaseInsensitive;
};

} // namespace td
