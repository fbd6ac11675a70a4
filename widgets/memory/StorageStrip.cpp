#include "widgets/memory/StorageStrip.h"

#include "engine/views/inspect/Tile.h"
#include "widgets/theme/Lettering.h"
#include "widgets/theme/Theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace td {
namespace {

constexpr int stripLineHeight = 17;
constexpr int stripCellHeight = 28;
constexpr std::size_t mostSharersDrawn = 3;

QFont stripIndexFont() {
    return fontOfSize(theme::codeFont(), 11);
}

QString storedText(const inspect::StoredCell& cell) {
    return cell.isUnwritten ? "?" : QString::fromStdString(inspect::briefText(cell.value));
}

} // namespace

QString subscriptOf(const inspect::Indices& indices, const QString& separator) {
    QStringList parts;
    for (const std::int64_t index : indices) {
        parts << QString::number(index);
    }
    return '[' + parts.join(separator) + ']';
}

StorageStrip::StorageStrip(QWidget* parent) : QWidget(parent) {
    setObjectName("storageStrip");
    setAccessibleName(tr("Storage"));
    setToolTip(tr("Left and Right move through the storage. Up and Down move through the tensor's elements in order."));
    setFocusPolicy(Qt::StrongFocus);
}

std::vector<const inspect::Placement*> StorageStrip::rows() const {
    std::vector rows{&map_.own};
    for (const inspect::Placement& sharer : map_.sharers) {
        if (sharer.hasSameCellSize && rows.size() <= mostSharersDrawn) {
            rows.push_back(&sharer);
        }
    }
    return rows;
}

void StorageStrip::setMap(const inspect::MemoryMap& map) {
    const int capacityBefore = capacity();
    // Cells only widen while one variable is shown, so that scrolling does not make them jump about.
    cellWidth_ = map.own == map_.own && map.dtype == map_.dtype ? cellWidth_ : 44;
    map_ = map;
    const QFontMetrics values(theme::codeFont());
    const QFontMetrics indices(stripIndexFont());
    for (const inspect::StoredCell& cell : map_.cells) {
        cellWidth_ = std::max(cellWidth_, values.horizontalAdvance(storedText(cell)) + 12);
    }
    cellWidth_ = std::max(cellWidth_, indices.horizontalAdvance(QString::number(map_.storageCells)) + 8);
    labelWidth_ = fontMetrics().horizontalAdvance(tr("position")) + 10;
    for (const inspect::Placement* row : rows()) {
        inspect::Indices last = row->shape;
        for (std::int64_t& index : last) {
            --index;
        }
        cellWidth_ = std::max(cellWidth_, std::min(180, indices.horizontalAdvance(subscriptOf(last, ",")) + 8));
        labelWidth_ = std::max(labelWidth_, std::min(130, values.horizontalAdvance(row->name.c_str()) + 10));
    }
    setFixedHeight(stripCellHeight + 4 + stripLineHeight * (1 + static_cast<int>(rows().size())));
    update();
    if (capacity() != capacityBefore) {
        emit capacityChanged();
    }
}

int StorageStrip::capacity() const {
    return std::max(1, (width() - labelWidth_) / cellWidth_);
}

QRect StorageStrip::cellRect(int column) const {
    return {labelWidth_ + column * cellWidth_, stripLineHeight, cellWidth_ - 2, stripCellHeight};
}

void StorageStrip::paintEvent(QPaintEvent* /*event*/) {
    if (map_.cells.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::colours().muted);
    painter.drawText(QRect(0, 0, labelWidth_, stripLineHeight), Qt::AlignVCenter, tr("position"));
    painter.drawText(QRect(0, stripLineHeight, labelWidth_, stripCellHeight), Qt::AlignVCenter, tr("value"));
    painter.setFont(theme::codeFont());
    QRect label(0, cellRect(0).bottom() + 4, labelWidth_ - 4, stripLineHeight);
    for (const inspect::Placement* row : rows()) {
        painter.setPen(row == &map_.own ? theme::colours().accent : theme::colours().text);
        painter.drawText(label, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(row->name.c_str(), Qt::ElideMiddle, label.width()));
        label.translate(0, stripLineHeight);
    }
    for (int column = 0; column < std::min<std::int64_t>(capacity(), std::ssize(map_.cells)); ++column) {
        paintColumn(painter, column);
    }
}

void StorageStrip::paintColumn(QPainter& painter, int column) const {
    const theme::Colours& colours = theme::colours();
    const inspect::StoredCell& cell = map_.cells[column];
    const bool isOwn = map_.own.indicesAt(cell.position).has_value();
    const bool isSelected = map_.selected && map_.selected->position == cell.position;
    const QRect box = cellRect(column);
    painter.setBrush(isOwn ? QBrush(colours.tint) : Qt::NoBrush);
    painter.setPen(isSelected ? QPen(colours.second, hasFocus() ? 3 : 2)
                   : isOwn    ? QPen(colours.tintBorder)
                              : QPen(colours.control, 1, Qt::DashLine));
    painter.drawRoundedRect(QRectF(box).adjusted(1, 1, -1, -1), 4, 4);
    painter.setFont(theme::codeFont());
    painter.setPen(isOwn ? colours.text : colours.muted);
    painter.drawText(box, Qt::AlignCenter, storedText(cell));

    painter.setFont(stripIndexFont());
    painter.setPen(colours.muted);
    QRect line(box.left(), 0, box.width(), stripLineHeight);
    painter.drawText(line, Qt::AlignCenter, QString::number(cell.position));
    line.moveTop(box.bottom() + 4);
    for (const inspect::Placement* row : rows()) {
        if (const auto indices = row->indicesAt(cell.position)) {
            painter.setPen(row == &map_.own ? colours.accent : colours.text);
            painter.drawText(line, Qt::AlignCenter,
                             painter.fontMetrics().elidedText(subscriptOf(*indices, ","), Qt::ElideLeft, line.width()));
        }
        line.translate(0, stripLineHeight);
    }
}

void StorageStrip::resizeEvent(QResizeEvent* /*event*/) {
    emit capacityChanged();
}

void StorageStrip::mousePressEvent(QMouseEvent* event) {
    const int x = event->position().toPoint().x() - labelWidth_;
    if (x >= 0 && x / cellWidth_ < std::ssize(map_.cells)) {
        emit positionChosen(map_.cells[x / cellWidth_].position);
    }
}

void StorageStrip::keyPressEvent(QKeyEvent* event) {
    const std::int64_t position = map_.selected ? map_.selected->position : 0;
    const auto choose = [this](std::int64_t wanted) {
        if (map_.selected) {
            map_.selected->position = std::clamp<std::int64_t>(wanted, 0, map_.storageCells - 1);
            emit positionChosen(map_.selected->position);
        }
    };
    switch (event->key()) {
    case Qt::Key_Left: return choose(position - 1);
    case Qt::Key_Right: return choose(position + 1);
    case Qt::Key_PageUp: return choose(position - capacity());
    case Qt::Key_PageDown: return choose(position + capacity());
    case Qt::Key_Home: return choose(0);
    case Qt::Key_End: return choose(map_.storageCells - 1);
    case Qt::Key_Up: return emit elementStepped(-1);
    case Qt::Key_Down: return emit elementStepped(1);
    default: QWidget::keyPressEvent(event);
    }
}

void StorageStrip::wheelEvent(QWheelEvent* event) {
    constexpr int anglePerCell = 40;
    if (map_.storageCells <= capacity()) {
        return event->ignore();
    }
    emit scrolled(-(event->angleDelta().x() + event->angleDelta().y()) / anglePerCell);
}

} // namespace td
