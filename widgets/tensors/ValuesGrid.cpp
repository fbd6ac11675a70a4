#include "widgets/tensors/ValuesGrid.h"

#include "widgets/controls/Controls.h"
#include "widgets/theme/Theme.h"

#include <QPainter>
#include <QScrollBar>

namespace td {
namespace {

constexpr int roomyCellHeight = 40;
constexpr int tightCellHeight = 21;
constexpr int columnLabelHeight = 18;

QRect boxOfCell(const GridSpan& rows, const GridSpan& columns, ValuesGrid::Cell cell) {
    return {columns.pixelOf(cell.column), rows.pixelOf(cell.row), columns.cellPixels - 2, rows.cellPixels - 2};
}

} // namespace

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
    look_.tint = {};
    longestText_ = 1;
    selection_.reset();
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
    longestText_ = std::max(longestText_, look_.takeIn(tile_));
    arrange();
    emit currentChanged();
}

void ValuesGrid::setTint(const ValueTint& tint) {
    look_.tint = tint;
    viewport()->update();
}

void ValuesGrid::setComplexPart(ComplexPart part) {
    look_ = {.part = part};
    longestText_ = look_.takeIn(tile_);
    arrange();
}

inspect::CellMark ValuesGrid::markAt(Cell cell) const {
    return tile_.holds(cell.row, cell.column) ? tile_.markAt(tile_.placeOf(cell.row, cell.column))
                                              : inspect::CellMark::Absent;
}

QString ValuesGrid::textAt(Cell cell) const {
    return tile_.holds(cell.row, cell.column) ? look_.textOf(tile_, tile_.placeOf(cell.row, cell.column)) : QString();
}

QString ValuesGrid::exactTextAt(Cell cell) const {
    if (markAt(cell) == inspect::CellMark::Absent) {
        return {};
    }
    const std::size_t place = tile_.placeOf(cell.row, cell.column);
    return QString::fromStdString(tile_.texts.empty() ? inspect::exactText(tile_.cells[place], tile_.dtype)
                                                      : tile_.texts[place]);
}

QRect ValuesGrid::rectOf(Cell cell) const {
    return boxOfCell(rows_.onScreen(), columns_.onScreen(), cell);
}

int ValuesGrid::rowLabelWidth() const {
    return fontMetrics().horizontalAdvance(QString::number(rows_.length - 1)) + 8;
}

// Cells are roomy when all fit, and otherwise tight. The room leaves out the scroll bars whether or not they show,
// so that their coming and going cannot change the layout.
void ValuesGrid::arrange() {
    const auto widthOf = [this](qsizetype letters) { return fontMetrics().horizontalAdvance(QString(letters, '0')); };
    const QSize room = size() - QSize(rows_.bar->sizeHint().width(), columns_.bar->sizeHint().height());
    const int tightWidth = widthOf(std::max<qsizetype>(longestText_, QString::number(columns_.length - 1).size())) + 8;
    const auto share = [](int pixels, std::int64_t cells) {
        return static_cast<int>(pixels / std::max<std::int64_t>(cells, 1));
    };
    rows_.cellPixels =
        std::clamp(share(room.height() - columnLabelHeight, rows_.length), tightCellHeight, roomyCellHeight);
    columns_.cellPixels = std::clamp(share(room.width() - rowLabelWidth(), columns_.length), tightWidth,
                                     std::max(tightWidth + 12, rows_.cellPixels + 4));
    rows_.fit(columnLabelHeight, room.height());
    columns_.fit(rowLabelWidth(), room.width());
    look_.isTight = rows_.cellPixels == tightCellHeight;
    askForMissingCells();
    viewport()->update();
}

void ValuesGrid::askForMissingCells() {
    const auto covers = [](const inspect::Stretch& stretch, const GridRun& run) {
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
    if (rows_.length == 0 || columns_.length == 0) {
        return;
    }
    QPainter painter(viewport());
    paintCells(painter, rows_.onScreen(), columns_.onScreen());
    if (const auto block = selection()) {
        paintFrame(painter, *block, theme::colours().text);
    }
    if (current_) {
        paintFrame(painter, {{current_->row, 1}, {current_->column, 1}}, theme::colours().second);
    }
}

void ValuesGrid::paintFrame(QPainter& painter, const Block& block, const QColor& colour) const {
    const Cell first{std::max(block.rows.first, rows_.first()), std::max(block.columns.first, columns_.first())};
    const Cell last{std::min(block.rows.first + block.rows.count, rows_.end()) - 1,
                    std::min(block.columns.first + block.columns.count, columns_.end()) - 1};
    if (first.row <= last.row && first.column <= last.column) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colour, 2));
        painter.drawRoundedRect(rectOf(first).united(rectOf(last)), 4, 4);
    }
}

void ValuesGrid::paintCells(QPainter& painter, const GridSpan& rows, const GridSpan& columns) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    for (std::int64_t row = rows.first; row < rows.end; ++row) {
        for (std::int64_t column = columns.first; column < columns.end; ++column) {
            const QRect box = boxOfCell(rows, columns, {row, column});
            if (tile_.holds(row, column)) {
                look_.paint(painter, box, tile_, tile_.placeOf(row, column));
            } else {
                painter.fillRect(box, theme::colours().code);
            }
        }
    }
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setPen(theme::colours().muted);
    for (std::int64_t row = rows.first; rows_.isLabelled && row < rows.end; ++row) {
        painter.drawText(QRect(0, rows.pixelOf(row), columns.origin - 6, rows.cellPixels - 2),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(row));
    }
    for (std::int64_t column = columns.first; columns_.isLabelled && column < columns.end; ++column) {
        painter.drawText(QRect(columns.pixelOf(column), 0, columns.cellPixels - 2, rows.origin - 3),
                         Qt::AlignHCenter | Qt::AlignBottom, QString::number(column));
    }
}

Drawing ValuesGrid::drawing() const {
    constexpr int margin = 8;
    const auto spanOf = [](const GridRun& run, const inspect::Stretch& atHand, int labelPixels) {
        const bool isWhole = atHand.count == run.length;
        return GridSpan{isWhole ? 0 : run.first(), isWhole ? run.length : run.end(), labelPixels + margin,
                        run.cellPixels};
    };
    const GridSpan rows = spanOf(rows_, tile_.rows, columnLabelHeight);
    const GridSpan columns = spanOf(columns_, tile_.columns, rowLabelWidth());
    return {{columns.pixelOf(columns.end) + margin, rows.pixelOf(rows.end) + margin},
            [this, rows, columns](QPainter& painter) { paintCells(painter, rows, columns); }};
}

void ValuesGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
    emit cellsMoved();
}

void ValuesGrid::scrollContentsBy(int /*dx*/, int /*dy*/) {
    askForMissingCells();
    emit cellsMoved();
    viewport()->update();
}

} // namespace td
