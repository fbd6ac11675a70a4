#include "widgets/console/Transcript.h"

#include "widgets/common/CodeHighlighter.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Wording.h"

#include <QScrollBar>
#include <QTextBlock>

#include <limits>

namespace td {
namespace {

constexpr int linesPerFrame = 200;

// The last lines of a flood; the others would be dropped as soon as they were added.
QStringView tailOf(QStringView text, int lines) {
    qsizetype start = text.size();
    while (lines-- > 0 && start > 0) {
        start = text.lastIndexOf('\n', start - 1);
    }
    return start > 0 ? text.sliced(start) : text;
}

// A Chinese character is spaced to fill two columns, as in a terminal, so that tables and underlines line up.
void insertInColumns(QTextCursor& cursor, QStringView text, const QTextCharFormat& format) {
    const auto isWide = [](QChar letter) {
        return (letter >= u'\u3000' && letter <= u'\ud7ff') || (letter > u'\uff00' && letter <= u'\uff60');
    };
    while (!text.isEmpty()) {
        const bool wide = isWide(text.front());
        const auto* end = std::find_if(text.begin(), text.end(), [&](QChar one) { return isWide(one) != wide; });
        QTextCharFormat spaced = format;
        if (wide) {
            const QFontMetricsF metrics(cursor.document()->defaultFont());
            spaced.setFontLetterSpacingType(QFont::AbsoluteSpacing);
            spaced.setFontLetterSpacing(metrics.horizontalAdvance("00") - metrics.horizontalAdvance(u'\u4e00'));
        }
        cursor.insertText(QStringView(text.begin(), end).toString(), spaced);
        text = {end, text.end()};
    }
}

QColor counterpartOf(const QColor& colour, const theme::Colours& from, const theme::Colours& to) {
    using theme::Colours;
    for (const auto role : {&Colours::muted, &Colours::faint, &Colours::warning, &Colours::error, &Colours::keyword,
                            &Colours::call, &Colours::number, &Colours::string}) {
        if (from.*role == colour) {
            return to.*role;
        }
    }
    return to.text;
}

} // namespace

Transcript::Transcript(QWidget* parent) : FittedText(parent) {
    setRole(this, "bare");
    setAccessibleName(tr("Console output"));
    setReadOnly(true);
    setMaximumBlockCount(mostLines);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    // A space that hangs over the edge would bring the bar, whose coming and going reflows the text without end.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    onReflow([this] {
        constexpr int linesOfTallestScreen = 150;
        setMaximumHeight(document()->isEmpty() ? 0 : heightOfLines(countLines(linesOfTallestScreen)));
    });
    backlogTimer_.setInterval(30);
    connect(&backlogTimer_, &QTimer::timeout, this, [this] { showBacklog(linesPerFrame); });
    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { followsEnd_ = bar->sliderPosition() == bar->maximum(); });
    connect(
        bar, &QScrollBar::rangeChanged, this,
        [this] {
            if (followsEnd_) {
                scrollToEnd();
            }
        },
        Qt::QueuedConnection);
}

void Transcript::edit(const std::function<void(QTextCursor&)>& writing) {
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    writing(cursor);
    // Qt would lay out each line that it drops.
    if (const int excess = blockCount() - mostLines; excess > 0) {
        cursor.setPosition(0);
        cursor.setPosition(document()->findBlockByNumber(excess).position(), QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
    }
    cursor.endEditBlock();
    if (followsEnd_) {
        scrollToEnd();
    }
}

void Transcript::write(QTextCursor& cursor, QStringView piece, const QColor& colour) {
    if (std::exchange(lineIsOver_, false)) {
        cursor.insertBlock();
    } else if (lineStartsAgain_ && !piece.isEmpty()) {
        cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
    }
    lineStartsAgain_ = lineStartsAgain_ && piece.isEmpty();
    const int room = longestLine - cursor.positionInBlock();
    if (room >= 0) {
        QTextCharFormat format;
        format.setForeground(colour);
        insertInColumns(cursor,
                        piece.size() <= room ? piece.toString() : piece.first(room).toString() + tr(" … (cut short)"),
                        format);
    }
}

void Transcript::addCode(const QString& code) {
    constexpr qsizetype mostLinesEchoed = 200;
    const QStringList lines = code.trimmed().split('\n');
    catchUp();
    followsEnd_ = true;
    edit([&](QTextCursor& cursor) {
        auto quote = console::OpenQuote::None;
        for (const QString& line : lines.first(std::min(lines.size(), mostLinesEchoed))) {
            endLine();
            write(cursor, line.isEmpty() || line[0].isSpace() || quote != console::OpenQuote::None ? u"... " : u">>> ",
                  colours_.muted);
            QStringView rest = line;
            for (const QTextLayout::FormatRange& range : colouredRanges(line, quote)) {
                const qsizetype gap = range.start - (line.size() - rest.size());
                write(cursor, rest.left(gap), colours_.text);
                write(cursor, rest.mid(gap, range.length), range.format.foreground().color());
                rest = rest.mid(gap + range.length);
            }
            write(cursor, rest, colours_.text);
        }
    });
    endLine();
    if (lines.size() > mostLinesEchoed) {
        addLine(tr("... and %1 more lines").arg(lines.size() - mostLinesEchoed), colours_.muted);
    }
}

void Transcript::addOutput(const QString& text, const QColor& colour) {
    if (colour != backlogColour_) {
        catchUp();
    }
    backlogColour_ = colour;
    backlog_ = tailOf(backlog_ + text, mostLines + 1).toString();
    if (!backlogTimer_.isActive()) {
        showBacklog(linesPerFrame);
    }
}

void Transcript::catchUp() {
    showBacklog(std::numeric_limits<int>::max());
}

void Transcript::showBacklog(int mostLinesNow) {
    if (backlog_.isEmpty()) {
        return;
    }
    QStringView rest = backlog_;
    edit([&](QTextCursor& cursor) {
        const auto endsPiece = [](QChar letter) { return letter == '\n' || letter == '\r'; };
        while (!rest.isEmpty() && mostLinesNow > 0) {
            const auto* end = std::find_if(rest.begin(), rest.end(), endsPiece);
            const bool isOverwritten = rest.end() - end > 1 && *end == '\r' && !endsPiece(end[1]);
            if (!isOverwritten) {
                write(cursor, {rest.begin(), end}, backlogColour_);
                --mostLinesNow;
            }
            if (end != rest.end()) {
                (*end++ == '\n' ? lineIsOver_ : lineStartsAgain_) = true;
            }
            rest = {end, rest.end()};
        }
    });
    backlog_ = rest.toString();
    backlog_.isEmpty() ? backlogTimer_.stop() : backlogTimer_.start();
}

void Transcript::addLine(const QString& text, const QColor& colour) {
    catchUp();
    endLine();
    addOutput(text + '\n', colour);
    catchUp();
}

void Transcript::addError(const Error& error) {
    bool isMessage = true;
    for (const QString& line : wordedInFull(error).split('\n')) {
        const bool isDetail = line.startsWith(' ');
        const bool isUnderline = isDetail && line.trimmed().startsWith('^');
        isMessage = isMessage && !isDetail;
        addLine(line, isMessage || isUnderline ? colours_.error : isDetail ? colours_.text : colours_.warning);
    }
}

void Transcript::erase() {
    backlog_.clear();
    backlogTimer_.stop();
    clear();
    lineIsOver_ = false;
}

void Transcript::takeOver(const Transcript& old) {
    edit([&](QTextCursor& cursor) {
        for (QTextBlock block = old.document()->begin(); block.isValid(); block = block.next()) {
            if (block.previous().isValid()) {
                cursor.insertBlock();
            }
            for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
                QTextCharFormat format = piece.fragment().charFormat();
                format.setForeground(counterpartOf(format.foreground().color(), old.colours_, colours_));
                cursor.insertText(piece.fragment().text(), format);
            }
        }
    });
    lineIsOver_ = old.lineIsOver_;
    lineStartsAgain_ = old.lineStartsAgain_;
    addOutput(old.backlog_, counterpartOf(old.backlogColour_, old.colours_, colours_));
}

void Transcript::scrollToEnd() {
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace td
