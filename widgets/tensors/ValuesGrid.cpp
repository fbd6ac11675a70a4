#include "widgets/tensors/ValuesGrid.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>

namespace td {
namespace {

constexpr int roomyCellHeight = 40;
constexpr int tightCellHeight = 21;
constexpr int columnLabelHeight = 18;
constexpr double cellTintStrength = 0.45;

} // namespace

void ValuesGrid::Run::fit(int labelPixels, int roomPixels) {
    const int labels = isLabelled ? labelPixels : 0;
    fitting = std::max(1, (roomPixels - labels) / cellPixels);
    const int spare = length <= fitting ? roomPixels - labels - static_cast<int>(length) * cellPixels : 0;
    origin = labels + std::max(0, spare - labels) / 2;
    const std::int64_t hidden = std::max<std::int64_t>(0, length - fitting);
    bar->setRange(0, static_cast<int>((hidden + cellsPerNotch() - 1) / cellsPerNotch()));
    bar->setPageStep(static_cast<int>(fitting));
}

// A scroll bar counts in ints, which an axis may outgrow.
std::int64_t ValuesGrid::Run::cellsPerNotch() const {
    return 1 + length / std::numeric_limits<int>::max();
}

std::int64_t ValuesGrid::Run::first() const {
    return std::clamp<std::int64_t>(length - fitting, 0, bar->value() * cellsPerNotch());
}

std::int64_t ValuesGrid::Run::end() const {
    return std::min(length, first() + fitting + 1);
}

std::optional<std::int64_t> ValuesGrid::Run::indexAt(int pixel) const {
    const std::int64_t index = first() + (pixel - origin) / cellPixels;
    return pixel >= origin && index < length ? std::optional(index) : std::nullopt;
}

void ValuesGrid::Run::reveal(std::int64_t index) const {
    const std::int64_t wanted = std::clamp(first(), index - fitting + 1, index);
    bar->setValue(static_cast<int>(wanted / cellsPerNotch()));
}

inspect::Stretch ValuesGrid::Run::withMargin() const {
    constexpr std::int64_t margin = 32;
    const std::int64_t begin = std::max<std::int64_t>(0, first() - margin);
    return {begin, std::min(length, end() + margin) - begin};
}

ValuesGrid::ValuesGrid(QWidget* parent)
    : QAbstractScrollArea(parent), rows_{verticalScrollBar()}, columns_{horizontalScrollBar()} {
    setRole(this, "bare");
    setFont(theme::codeFont());
    setAccessibleName(tr("Values"));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
}

void ValuesGrid::setPlaneShape(const std::vector<std::int64_t>& shape) {
    rows_.isLabelled = shape.size() == 2;
    rows_.length = rows_.isLabelled ? shape.front() : 1;
    columns_.isLabelled = !shape.empty();
    columns_.length = columns_.isLabelled ? shape.back() : 1;
    tile_ = {};
    tint_ = {};
    longestText_ = 1;
    setCurrent(std::nullopt);
    asked_.reset();
    rows_.bar->setValue(0);
    columns_.bar->setValue(0);
    arrange();
}

void ValuesGrid::refresh() {
    asked_.reset();
    askForMissingCells();
}

void ValuesGrid::setTile(inspect::Tile tile) {
    tile_ = std::move(tile);
    for (const Scalar& cell : tile_.cells) {
        tint_.include(inspect::shadeOf(cell));
        longestText_ = std::max(longestText_, static_cast<int>(inspect::briefText(cell).size()));
    }
    arrange();
    emit currentChanged();
}

void ValuesGrid::setTint(const ValueTint& tint) {
    tint_ = tint;
    viewport()->update();
}

const Scalar* ValuesGrid::valueAt(Cell cell) const {
    if (!tile_.rows.holds(cell.row) || !tile_.columns.holds(cell.column)) {
        return nullptr;
    }
    return &tile_.cells[(cell.row - tile_.rows.first) * tile_.columns.count + cell.column - tile_.columns.first];
}

QString ValuesGrid::textAt(Cell cell) const {
    const Scalar* value = valueAt(cell);
    return value ? QString::fromStdString(inspect::briefText(*value)) : QString();
}

QString ValuesGrid::exactTextAt(Cell cell) const {
    const Scalar* value = valueAt(cell);
    return value ? QString::fromStdString(inspect::exactText(*value, tile_.dtype)) : QString();
}

QRect ValuesGrid::rectOf(Cell cell) const {
    return {columns_.pixelOf(cell.column), rows_.pixelOf(cell.row), columns_.cellPixels - 2, rows_.cellPixels - 2};
}

// Cells are roomy when all fit, and otherwise tight. The room leaves out the scroll bars whether or not they show,
// so that their coming and going cannot change the layout.
void ValuesGrid::arrange() {
    const auto widthOf = [this](qsizetype letters) { return fontMetrics().horizontalAdvance(QString(letters, '0')); };
    const QSize room = size() - QSize(rows_.bar->sizeHint().width(), columns_.bar->sizeHint().height());
    const int rowLabelWidth = widthOf(QString::number(rows_.length - 1).size()) + 8;
    const int tightWidth = widthOf(std::max<qsizetype>(longestText_, QString::number(columns_.length - 1).size())) + 8;
    const auto share = [](int pixels, std::int64_t cells) {
        return static_cast<int>(pixels / std::max<std::int64_t>(cells, 1));
    };
    rows_.cellPixels =
        std::clamp(share(room.height() - columnLabelHeight, rows_.length), tightCellHeight, roomyCellHeight);
    columns_.cellPixels = std::clamp(share(room.width() - rowLabelWidth, columns_.length), tightWidth,
                                     std::max(tightWidth + 12, rows_.cellPixels + 4));
    rows_.fit(columnLabelHeight, room.height());
    columns_.fit(rowLabelWidth, room.width());
    askForMissingCells();
    viewport()->update();
}

void ValuesGrid::askForMissingCells() {
    const auto covers = [](const inspect::Stretch& stretch, const Run& run) {
        constexpr std::int64_t lookAhead = 8;
        return stretch.holds(std::max<std::int64_t>(0, run.first() - lookAhead)) &&
               stretch.holds(std::min(run.length, run.end() + lookAhead) - 1);
    };
    const bool isCovered = asked_ && covers(asked_->first, rows_) && covers(asked_->second, columns_);
    if (!isCovered && rows_.length > 0 && columns_.length > 0) {
        asked_ = {rows_.withMargin(), columns_.withMargin()};
        emit cellsWanted(asked_->first, asked_->second);
    }
}

void ValuesGrid::setCurrent(std::optional<Cell> cell) {
    if (std::exchange(current_, cell) != cell) {
        viewport()->update();
        emit currentChanged();
    }
}

void ValuesGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setFont(font());
    if (rows_.length == 0 || columns_.length == 0) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const std::int64_t endRow = rows_.end();
    const std::int64_t endColumn = columns_.end();
    for (std::int64_t row = rows_.first(); row < endRow; ++row) {
        for (std::int64_t column = columns_.first(); column < endColumn; ++column) {
            paintCell(painter, {row, column});
        }
    }
    if (current_ && current_->row >= rows_.first() && current_->row < endRow && current_->column >= columns_.first() &&
        current_->column < endColumn) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme::colours().second, 2));
        painter.drawRoundedRect(rectOf(*current_), 4, 4);
    }
    paintIndices(painter);
}

void ValuesGrid::paintCell(QPainter& painter, Cell cell) const {
    const theme::Colours& colours = theme::colours();
    const Scalar* value = valueAt(cell);
    const double shade = value ? inspect::shadeOf(*value) : 0;
    const QColor ground = value ? tint_.colourOf(shade, cellTintStrength) : colours.code;
    const QRect box = rectOf(cell);
    if (rows_.cellPixels == tightCellHeight && std::isfinite(shade)) {
        painter.fillRect(box, ground); // far quicker, where there are hundreds
    } else {
        painter.setPen(std::isfinite(shade) ? QPen(Qt::NoPen) : QPen(colours.error, 1, Qt::DashLine));
        painter.setBrush(ground);
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
    painter.setPen(std::isfinite(shade) ? colours.text : colours.error);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, textAt(cell));
}

void ValuesGrid::paintIndices(QPainter& painter) const {
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setPen(theme::colours().muted);
    for (std::int64_t row = rows_.first(); rows_.isLabelled && row < rows_.end(); ++row) {
        painter.drawText(QRect(0, rows_.pixelOf(row), columns_.origin - 6, rows_.cellPixels - 2),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(row));
    }
    for (std::int64_t column = columns_.first(); columns_.isLabelled && column < columns_.end(); ++column) {
        painter.drawText(QRect(columns_.pixelOf(column), 0, columns_.cellPixels - 2, rows_.origin - 3),
                         Qt::AlignHCenter | Qt::AlignBottom, QString::number(column));
    }
}

void ValuesGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ValuesGrid::scrollContentsBy(int /*dx*/, int /*dy*/) {
    askForMissingCells();
    viewport()->update();
}

void ValuesGrid::mouseMoveEvent(QMouseEvent* event) {
    const auto row = rows_.indexAt(event->pos().y());
    const auto column = columns_.indexAt(event->pos().x());
    if (row && column) {
        setCurrent(Cell{*row, *column});
    }
}

void ValuesGrid::keyPressEvent(QKeyEvent* event) {
    Cell cell = current_.value_or(Cell{rows_.first(), columns_.first()});
    const bool toCorner = event->modifiers().testFlag(Qt::ControlModifier);
    switch (event->key()) {
    case Qt::Key_Left: --cell.column; break;
    case Qt::Key_Right: ++cell.column; break;
    case Qt::Key_Up: --cell.row; break;
    case Qt::Key_Down: ++cell.row; break;
    case Qt::Key_PageUp: cell.row -= rows_.fitting; break;
    case Qt::Key_PageDown: cell.row += rows_.fitting; break;
    case Qt::Key_Home: cell = {toCorner ? 0 : cell.row, 0}; break;
    case Qt::Key_End: cell = {toCorner ? rows_.length : cell.row, columns_.length}; break;
    default: event->ignore(); return;
    }
    if (rows_.length > 0 && columns_.length > 0) {
        cell = {std::clamp<std::int64_t>(cell.row, 0, rows_.length - 1),
                std::clamp<std::int64_t>(cell.column, 0, columns_.length - 1)};
        rows_.reveal(cell.row);
        columns_.reveal(cell.column);
        setCurrent(cell);
    }
}

// With nothing to scroll downwards, the wheel goes sideways.
void ValuesGrid::wheelEvent(QWheelEvent* event) {
    if (rows_.bar->maximum() == 0) {
        QCoreApplication::sendEvent(columns_.bar, event);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

} // namespace td
