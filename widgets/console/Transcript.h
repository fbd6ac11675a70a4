#pragma once

#include "engine/base/Error.h"
#include "engine/session/archive/WindowContents.h"
#include "widgets/controls/FittedText.h"
#include "widgets/theme/Theme.h"

#include <QTimer>

#include <deque>

namespace td {

// What has run and what it printed. It keeps only the latest lines, and is no taller than they are.
class Transcript : public FittedText {
    Q_OBJECT

public:
    static constexpr int mostLines = 3000;
    static constexpr int longestLine = 2000;

    explicit Transcript(QWidget* parent = nullptr);

    void addCode(const QString& code);
    // May end in the middle of a line. A carriage return starts its line again, as progress counters expect.
    // A flood is shown a piece at a time, so that the window keeps moving.
    void addOutput(const QString& text, const QColor& colour);
    // Shows the rest of a flood at once.
    void catchUp();
    void addLine(const QString& text, const QColor& colour);
    void addError(const Error& error);
    void erase();
    void scrollToEnd();
    // The words stay as they were said, and take this theme's colours.
    void takeOver(const Transcript& old);
    // For a saved workspace.
    std::vector<WindowContents::ConsolePiece> pieces() const;
    void addPieces(const std::vector<WindowContents::ConsolePiece>& pieces);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {100, 0}; }

private:
    struct Output {
        QString text;
        QColor colour;
    };

    // Keeps the last lines of a flood; the others would be dropped as soon as they were added.
    void trimBacklog();
    void showBacklog(int mostLinesNow);
    // Moves lines from the start of `output` to the cursor, and returns how many.
    int takeLines(QTextCursor& cursor, Output& output, int most);
    void write(QTextCursor& cursor, QStringView piece, const QColor& colour);
    // Runs `writing` at the end, and follows it unless the learner has scrolled back.
    void edit(const std::function<void(QTextCursor&)>& writing);
    void endLine() { lineIsOver_ = !document()->isEmpty(); }

    const theme::Colours& colours_ = theme::colours(); // which outlast a change of theme
    // The break is made only when more comes, so that no empty line shows at the end.
    bool lineIsOver_ = false;
    bool lineStartsAgain_ = false;
    bool followsEnd_ = true;
    std::deque<Output> backlog_;
    QTimer backlogTimer_;
};

} // namespace td
