#include "widgets/console/Transcript.h"

#include "engine/views/console/LanguageSigns.h"
#include "widgets/code/CodeHighlighter.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"

#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>
#include <limits>
#include <span>

namespace td {
namespace {

constexpr int linesPerFrame = 200;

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

using ColourRole = std::pair<std::string_view, QColor theme::Colours::*>;

// The names are part of docs/workspace-format.md.
constexpr ColourRole transcriptRoles[] = {
    {"text", &theme::Colours::text},       {"muted", &theme::Colours::muted},   {"faint", &theme::Colours::faint},
    {"warning", &theme::Colours::warning}, {"error", &theme::Colours::error},   {"keyword", &theme::Colours::keyword},
    {"call", &theme::Colours::call},       {"number", &theme::Colours::number}, {"string", &theme::Colours::string}};

const ColourRole& roleWhere(const auto& matches) {
    const auto* found = std::ranges::find_if(transcriptRoles, matches);
    return found == std::end(transcriptRoles) ? transcriptRoles[0] : *found;
}

const ColourRole& roleOfColour(const QColor& colour, const theme::Colours& colours) {
    return roleWhere([&](const ColourRole& role) { return colours.*role.second == colour; });
}

QColor counterpartOf(const QColor& colour, const theme::Colours& from, const theme::Colours& to) {
    return to.*roleOfColour(colour, from).second;
}

} // namespace

Transcript::Transcript(QWidget* parent) : FittedText(parent) {
    setRole(this, "bare");
    setAccessibleName(tr("Console output"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    // A space that hangs over the edge would bring the bar, whose coming and going reflows the text without end.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    onReflow([this] {
        constexpr int linesOfTallestScreen = 150;
        const int lines = blockCount() < linesOfTallestScreen ? countLines(linesOfTallestScreen) : linesOfTallestScreen;
        setMaximumHeight(document()->isEmpty() ? 0 : heightOfLines(lines));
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
    cursor.endEditBlock();
    // With a maximum block count, Qt would lay out each line that it drops. In one edit, it would visit all between.
    if (const int excess = blockCount() - mostLines; excess > 0) {
        cursor.setPosition(0);
        cursor.setPosition(document()->findBlockByNumber(excess).position(), QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
    }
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
    const CodeLanguage language = console::plainLanguageOf(code.toStdString()).value_or(CodeLanguage::Python);
    catchUp();
    followsEnd_ = true;
    edit([&](QTextCursor& cursor) {
        auto quote = console::OpenQuote::None;
        for (const QString& line : lines.first(std::min(lines.size(), mostLinesEchoed))) {
            endLine();
            const bool goesOn = line.isEmpty() || line[0].isSpace() || quote != console::OpenQuote::None ||
                                (language == CodeLanguage::CSharp && QStringView(u"{})").contains(line[0]));
            write(cursor, goesOn ? u"... " : u">>> ", colours_.muted);
            QStringView rest = line;
            for (const QTextLayout::FormatRange& range : colouredRanges(line, quote, language)) {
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
    if (backlog_.empty() || backlog_.back().colour != colour) {
        backlog_.push_back({"", colour});
    }
    backlog_.back().text += text;
    trimBacklog();
    if (!backlogTimer_.isActive()) {
        showBacklog(linesPerFrame);
    }
}

void Transcript::trimBacklog() {
    int lines = 0;
    for (auto output = backlog_.end(); output != backlog_.begin();) {
        QString& text = (--output)->text;
        for (qsizetype end = text.size(); end > 0 && (end = text.lastIndexOf('\n', end - 1)) >= 0;) {
            if (++lines > mostLines) {
                text.remove(0, end);
                backlog_.erase(backlog_.begin(), output);
                return;
            }
        }
    }
}

void Transcript::catchUp() {
    showBacklog(std::numeric_limits<int>::max());
}

void Transcript::showBacklog(int mostLinesNow) {
    if (backlog_.empty()) {
        return;
    }
    edit([&](QTextCursor& cursor) {
        while (!backlog_.empty() && mostLinesNow > 0) {
            mostLinesNow -= takeLines(cursor, backlog_.front(), mostLinesNow);
            if (backlog_.front().text.isEmpty()) {
                backlog_.pop_front();
            }
        }
    });
    backlog_.empty() ? backlogTimer_.stop() : backlogTimer_.start();
}

int Transcript::takeLines(QTextCursor& cursor, Output& output, int most) {
    const auto endsPiece = [](QChar letter) { return letter == '\n' || letter == '\r'; };
    QStringView rest = output.text;
    int written = 0;
    while (!rest.isEmpty() && written < most) {
        const auto* end = std::find_if(rest.begin(), rest.end(), endsPiece);
        const bool isOverwritten = rest.end() - end > 1 && *end == '\r' && !endsPiece(end[1]);
        if (!isOverwritten) {
            write(cursor, {rest.begin(), end}, output.colour);
            ++written;
        }
        if (end != rest.end()) {
            (*end++ == '\n' ? lineIsOver_ : lineStartsAgain_) = true;
        }
        rest = {end, rest.end()};
    }
    output.text = rest.toString();
    return written;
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
    for (const Output& output : old.backlog_) {
        addOutput(output.text, counterpartOf(output.colour, old.colours_, colours_));
    }
}

std::vector<WindowContents::ConsolePiece> Transcript::pieces() const {
    std::vector<WindowContents::ConsolePiece> pieces;
    const auto add = [&](const QColor& colour, const QString& text) {
        if (const std::string_view role = roleOfColour(colour, colours_).first;
            pieces.empty() || pieces.back().role != role) {
            pieces.push_back({std::string(role), ""});
        }
        pieces.back().text += text.toStdString();
    };
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            add(piece.fragment().charFormat().foreground().color(), piece.fragment().text());
        }
        if (!pieces.empty() && (block.next().isValid() || lineIsOver_)) {
            pieces.back().text += '\n';
        }
    }
    for (const Output& output : backlog_) {
        add(output.colour, output.text);
    }
    return pieces;
}

void Transcript::addPieces(const std::vector<WindowContents::ConsolePiece>& pieces) {
    constexpr std::size_t mostPieces = std::size_t{20} * mostLines;
    for (const WindowContents::ConsolePiece& piece : std::span(pieces).last(std::min(pieces.size(), mostPieces))) {
        const ColourRole& role = roleWhere([&](const ColourRole& each) { return each.first == piece.role; });
        backlog_.push_back({QString::fromStdString(piece.text), colours_.*role.second});
    }
    trimBacklog();
    followsEnd_ = true;
    showBacklog(linesPerFrame);
}

void Transcript::scrollToEnd() {
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace td
