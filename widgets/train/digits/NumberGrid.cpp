#include "widgets/train/digits/NumberGrid.h"

#include "widgets/export/ViewExport.h"
#include "widgets/theme/Lettering.h"
#include "widgets/theme/Theme.h"
#include "widgets/train/digits/DigitPainting.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace td {
namespace {

constexpr QSizeF largestGridCell(56, 36);

} // namespace

NumberGrid::NumberGrid(const QString& name, const QString& title, QString hint) : hint_(std::move(hint)) {
    setObjectName(name);
    setAccessibleName(title);
    setFocusPolicy(Qt::StrongFocus);
    offerExportMenu(this, [this] { return exportable(); });
}

void NumberGrid::setContent(Content content) {
    content_ = std::move(content);
    const QFontMetrics metrics(smallFont(font()));
    headings_ = {0, metrics.height() * (content_.axes.isEmpty() ? 1 : 2)};
    for (const QString& name : content_.rowNames) {
        headings_.setWidth(std::max(headings_.width(), std::min(metrics.horizontalAdvance(name), 90) + 6));
    }
    mostDigits_ = 1;
    for (const Cell& cell : content_.cells) {
        mostDigits_ = std::max(mostDigits_, cell.text.size());
    }
    if (current_ && (current_->y() >= content_.rowNames.size() || current_->x() >= content_.columnNames.size())) {
        current_.reset();
    }
    updateGeometry();
    update();
}

Exportable NumberGrid::exportable() {
    return drawingExport(accessibleName(), objectName(), this, [this] {
        const QSize room = headings_ + QSize(40 * static_cast<int>(content_.columnNames.size()),
                                             32 * static_cast<int>(content_.rowNames.size()));
        return Drawing{room + QSize(8, 8), [this, room](QPainter& painter) { paintGrid(painter, room); }};
    });
}

QSize NumberGrid::leastCell() const {
    const QFontMetrics metrics(fontOfSize(font(), content_.leastFont));
    return {metrics.horizontalAdvance(QString(std::max<qsizetype>(2, mostDigits_), '0')) + 2, content_.leastFont + 4};
}

QSize NumberGrid::minimumSizeHint() const {
    return headings_ + QSize(leastCell().width() * static_cast<int>(content_.columnNames.size()),
                             leastCell().height() * static_cast<int>(content_.rowNames.size()));
}

QRectF NumberGrid::cellPlace(QSize room, int row, int column) const {
    const QSizeF free = room - headings_;
    const QSizeF cell = QSizeF(free.width() / static_cast<double>(content_.columnNames.size()),
                               free.height() / static_cast<double>(content_.rowNames.size()))
                            .boundedTo(largestGridCell);
    return {QPointF(headings_.width() + column * cell.width(), headings_.height() + row * cell.height()), cell};
}

std::optional<QPoint> NumberGrid::cellAt(QPointF place) const {
    if (content_.cells.empty() || placeOf(0, 0).isEmpty()) {
        return std::nullopt;
    }
    const QRectF first = placeOf(0, 0);
    const QPoint cell(static_cast<int>(std::floor((place.x() - first.left()) / first.width())),
                      static_cast<int>(std::floor((place.y() - first.top()) / first.height())));
    const QRect all(0, 0, static_cast<int>(content_.columnNames.size()), static_cast<int>(content_.rowNames.size()));
    return all.contains(cell) ? std::optional(cell) : std::nullopt;
}

void NumberGrid::moveTo(QPoint cell) {
    current_ = QPoint(std::clamp<int>(cell.x(), 0, static_cast<int>(content_.columnNames.size()) - 1),
                      std::clamp<int>(cell.y(), 0, static_cast<int>(content_.rowNames.size()) - 1));
    setAccessibleDescription(content_.describe(current_->y(), current_->x()));
    update();
}

bool NumberGrid::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<QPoint> cell = cellAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       cell ? "<qt>" + content_.describe(cell->y(), cell->x()).toHtmlEscaped() : QString(), this);
    return true;
}

void NumberGrid::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<QPoint> cell = cellAt(event->position()); cell && event->button() == Qt::LeftButton) {
        moveTo(*cell);
        emit opened(cell->y(), cell->x());
    }
}

void NumberGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint move((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    const bool opens = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (content_.cells.empty() || (move.isNull() && !opens)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const QPoint before = current_.value_or(QPoint());
    moveTo(before + move);
    if (opens) {
        emit opened(before.y(), before.x());
    }
}

void NumberGrid::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (content_.cells.empty()) {
        paintHint(painter, rect(), hint_);
        return;
    }
    paintGrid(painter, size());
    if (hasFocus()) {
        const QPoint cell = current_.value_or(QPoint());
        painter.setPen(QPen(theme::colours().text, 2));
        painter.drawRect(placeOf(cell.y(), cell.x()).adjusted(1, 1, -1, -1));
    }
}

void NumberGrid::paintGrid(QPainter& painter, QSize room) const {
    if (content_.cells.empty()) {
        return;
    }
    const QSizeF cell = cellPlace(room, 0, 0).size();
    const double zoom = std::min(cell.width() / leastCell().width(), cell.height() / leastCell().height());
    painter.setPen(theme::colours().muted);
    painter.setFont(smallFont(font()));
    const int lineHeight = painter.fontMetrics().height();
    painter.drawText(QRect(0, 0, room.width(), lineHeight), Qt::TextDontClip, content_.axes);
    painter.setFont(
        fontOfSize(font(), std::max(content_.leastFont, std::min(static_cast<int>(content_.leastFont * zoom),
                                                                 smallFont(font()).pixelSize()))));
    const auto columns = static_cast<int>(content_.columnNames.size());
    for (int column = 0; column < columns; ++column) {
        painter.drawText(
            QRectF(cellPlace(room, 0, column).left(), headings_.height() - lineHeight, cell.width(), lineHeight),
            Qt::AlignCenter, content_.columnNames[column]);
    }
    for (int row = 0; row < content_.rowNames.size(); ++row) {
        painter.drawText(
            QRectF(0, cellPlace(room, row, 0).top(), headings_.width() - 4, cell.height()),
            Qt::AlignRight | Qt::AlignVCenter,
            painter.fontMetrics().elidedText(content_.rowNames[row], Qt::ElideRight, headings_.width() - 4));
    }
    for (int i = 0; i < std::ssize(content_.cells); ++i) {
        const Cell& each = content_.cells[i];
        const QRectF place = cellPlace(room, i / columns, i % columns);
        painter.fillRect(place.toRect().adjusted(0, 0, -1, -1), each.fill);
        painter.setPen(qGray(each.fill.rgb()) < 140 ? Qt::white : Qt::black);
        painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, each.text);
    }
}

} // namespace td
