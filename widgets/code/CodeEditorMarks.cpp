#include "widgets/code/CodeEditor.h"
#include "widgets/theme/Lettering.h"
#include "widgets/theme/Theme.h"

#include <QApplication>
#include <QPainter>
#include <QTextBlock>

namespace td {
namespace {

constexpr int editorNoteGap = 16;

QFont cornerNoteFont() {
    return fontOfSize(QApplication::font(), 12);
}

} // namespace

void CodeEditor::setLineNotes(std::map<int, QString> notes) {
    lineNotes_ = std::move(notes);
    viewport()->update();
}

void CodeEditor::setCornerNote(const QString& note) {
    if (std::exchange(cornerNote_, note) != note) {
        setAccessibleDescription(note);
        update();
        emit heightChanged();
    }
}

void CodeEditor::setDottedLines(std::set<int> lines) {
    dottedLines_ = std::move(lines);
    margins_->update();
}

void CodeEditor::setMarkedLine(int line) {
    if (std::exchange(markedLine_, line) != line) {
        showSelections();
    }
}

void CodeEditor::underline(const SourcePlace* place) {
    if (!place && underlined_.isNull()) {
        return;
    }
    underlined_ = {};
    const QTextBlock line = place ? document()->findBlockByNumber(place->line - 1) : QTextBlock();
    const qsizetype start = line.isValid() ? line.text().indexOf(QString::fromStdString(place->lineText)) : -1;
    if (start >= 0) {
        const auto positionOf = [&](std::size_t bytes) {
            return line.position() +
                   static_cast<int>(start + QString::fromStdString(place->lineText.substr(0, bytes)).size());
        };
        underlined_ = QTextCursor(document());
        underlined_.setPosition(positionOf(place->begin));
        underlined_.setPosition(positionOf(place->end), QTextCursor::KeepAnchor);
    }
    showSelections();
}

void CodeEditor::setFoundWords(const QString& words, Qt::CaseSensitivity sensitivity) {
    foundWords_ = words;
    foundSensitivity_ = sensitivity;
    showSelections();
}

void CodeEditor::showSelections() {
    constexpr qsizetype mostTinted = 500;
    const theme::Colours& colours = theme::colours();
    QList<QTextEdit::ExtraSelection> all;
    if (const QTextBlock line = document()->findBlockByNumber(markedLine_ - 1); line.isValid()) {
        all.append({QTextCursor(line), {}});
        all.back().format.setBackground(colours.tint);
        all.back().format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    const auto flags =
        foundSensitivity_ == Qt::CaseSensitive ? QTextDocument::FindCaseSensitively : QTextDocument::FindFlags();
    for (QTextCursor found = document()->find(foundWords_, 0, flags); !found.isNull() && all.size() < mostTinted;
         found = document()->find(foundWords_, found, flags)) {
        all.append({found, {}});
        all.back().format.setBackground(theme::blend(colours.code, colours.second, 0.3));
    }
    if (!underlined_.isNull()) {
        all.append({underlined_, {}});
        all.back().format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        all.back().format.setUnderlineColor(colours.error);
    }
    setExtraSelections(all);
}

qreal CodeEditor::endOf(const QTextBlock& line) const {
    blockBoundingRect(line); // lays it out
    const QTextLayout& layout = *line.layout();
    return layout.lineCount() == 1 ? layout.lineAt(0).naturalTextRect().right() : viewport()->width();
}

void CodeEditor::placeMargins() {
    const int digits = static_cast<int>(std::max<qsizetype>(2, QString::number(blockCount()).size()));
    const int left = isPython_ ? digits * fontMetrics().horizontalAdvance('0') + 14 : 4;
    const QFontMetrics corner(cornerNoteFont());
    const qreal taken =
        endOf(document()->firstBlock()) + corner.horizontalAdvance(cornerNote_) + 2 * editorNoteGap +
        (lineNotes_.contains(1) ? fontMetrics().horizontalAdvance(lineNotes_.at(1)) + editorNoteGap : 0);
    const int top = !cornerNote_.isEmpty() && taken > width() - left ? corner.height() + 2 : 0;
    if (viewportMargins() != QMargins(left, top, 0, 0)) {
        setViewportMargins(left, top, 0, 0);
    }
}

void CodeEditor::forLinesIn(const QRect& area,
                            const std::function<void(const QTextBlock&, const QRectF&)>& visit) const {
    QPointF offset = contentOffset();
    for (QTextBlock line = firstVisibleBlock(); line.isValid() && offset.y() <= area.bottom(); line = line.next()) {
        const QRectF place = blockBoundingRect(line).translated(offset);
        if (place.bottom() >= area.top() && line.layout()->lineCount() > 0) {
            visit(line, {place.topLeft(), QSizeF(place.width(), line.layout()->lineAt(0).height())});
        }
        offset.ry() += place.height();
    }
}

void CodeEditor::paintMargins() {
    const theme::Colours& colours = theme::colours();
    QPainter painter(margins_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(cornerNoteFont());
    painter.setPen(colours.warning);
    painter.drawText(QRect(0, viewport()->y() > 0 ? 3 : 7, width() - 10, height()), Qt::AlignRight,
                     painter.fontMetrics().elidedText(cornerNote_, Qt::ElideRight, width() - 20));
    if (!isPython_) {
        return;
    }
    painter.setFont(font());
    painter.translate(0, viewport()->y());
    forLinesIn(margins_->visibleRegion().boundingRect().translated(0, -viewport()->y()),
               [&](const QTextBlock& line, const QRectF& place) {
                   const int number = line.blockNumber() + 1;
                   painter.setPen(number == markedLine_ ? colours.accent : colours.faint);
                   painter.drawText(QRectF(0, place.y(), viewport()->x() - 3, place.height()),
                                    Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
                   if (dottedLines_.contains(number)) {
                       painter.setPen(Qt::NoPen);
                       painter.setBrush(colours.error);
                       painter.drawEllipse(QPointF(7, place.center().y()), 4, 4);
                   }
               });
}

// The notes stand in one column, but for those whose lines reach beyond the middle.
void CodeEditor::paintEvent(QPaintEvent* event) {
    CodeField::paintEvent(event);
    if (lineNotes_.empty()) {
        return;
    }
    const qreal middle = viewport()->width() * 0.6;
    qreal column = 0;
    for (const auto& [number, note] : lineNotes_) {
        const QTextBlock line = document()->findBlockByNumber(number - 1);
        const qreal end = line.isValid() ? endOf(line) : 0;
        column = end < middle ? std::max(column, end) : column;
    }
    QPainter painter(viewport());
    painter.setFont(fontOfSize(font(), 11));
    painter.setPen(theme::colours().muted);
    forLinesIn(event->rect(), [&](const QTextBlock& line, const QRectF& place) {
        if (const auto note = lineNotes_.find(line.blockNumber() + 1); note != lineNotes_.end()) {
            const QTextLine last = line.layout()->lineAt(line.layout()->lineCount() - 1);
            const qreal left = std::max(column, last.naturalTextRect().right()) + editorNoteGap;
            const int room = std::max(0, static_cast<int>(viewport()->width() - left));
            painter.drawText(QRectF(left, place.y() + last.y(), room, last.height()), Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(note->second, Qt::ElideRight, room));
        }
    });
}

} // namespace td
