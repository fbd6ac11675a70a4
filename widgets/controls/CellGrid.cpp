#include "widgets/controls/CellGrid.h"

#include "widgets/theme/Lettering.h"
#include "widgets/theme/Theme.h"

#include <QApplication>
#include <QPainter>

#include <cmath>

namespace td {
namespace {

constexpr int gridTitleHeight = 18;
constexpr int gridLabelHeight = 14;
constexpr int gridGroupGap = 7;
constexpr int gridEllipsisRoom = 10;
constexpr int gridCellPadding = 8;
constexpr int widestGridName = 170;

QFont gridFont(int pixels, bool isCode) {
    return fontOfSize(isCode ? theme::codeFont() : QApplication::font(), pixels);
}

} // namespace

QColor axisColour(int number) {
    const theme::Colours& colours = theme::colours();
    const QColor palette[] = {colours.accent, colours.warning, colours.text, colours.number, colours.call};
    return palette[static_cast<std::size_t>(number) % std::size(palette)];
}

CellGrid::CellGrid(const QString& name, std::vector<TitleSize> sizes, std::vector<Axis> axes)
    : axes(std::move(axes)), sizes_(std::move(sizes)) {
    const QFontMetrics code(gridFont(12, true));
    name_ = code.elidedText(name, Qt::ElideMiddle, widestGridName);
    titleWidth_ = code.horizontalAdvance(name_) + 6;
    for (TitleSize& size : sizes_) {
        size.text.prepend(&size == sizes_.data() ? "" : " × ");
        titleWidth_ += QFontMetrics(gridFont(11, false)).horizontalAdvance(size.text);
    }
    setCellSize({44, 40}, 13, 1);
}

void CellGrid::setCellSize(QSize least, int textPixels, int letters) {
    textPixels_ = textPixels;
    letterWidth_ = QFontMetricsF(gridFont(textPixels, true)).horizontalAdvance('0');
    cell_ = least.expandedTo({static_cast<int>(std::ceil(letters * letterWidth_)) + gridCellPadding, 0});
}

int CellGrid::lettersInCell() const {
    return static_cast<int>((cell_.width() - gridCellPadding) / letterWidth_ + 0.01);
}

std::vector<int> CellGrid::downAxes() const {
    const int rank = static_cast<int>(axes.size());
    if (rank < 2) {
        return {};
    }
    return rank == 2 || (rank == 3 && groupsAcross_) ? std::vector{rank - 2}
                                                     : std::vector{std::max(rank - 4, 0), rank - 2};
}

std::vector<int> CellGrid::acrossAxes() const {
    const int rank = static_cast<int>(axes.size());
    if (rank == 0) {
        return {};
    }
    return rank > 3 || (rank == 3 && groupsAcross_) ? std::vector{rank - 3, rank - 1} : std::vector{rank - 1};
}

CellGrid::Run CellGrid::runOf(const std::vector<int>& along, int cellPixels) const {
    const auto axisAt = [this](int axis) { return &axes[static_cast<std::size_t>(axis)]; };
    return {along.size() == 2 ? axisAt(along.front()) : nullptr, along.empty() ? nullptr : axisAt(along.back()),
            cellPixels};
}

int CellGrid::Run::groupPixels() const {
    return static_cast<int>(inner ? inner->count : 1) * cellPixels + gridGroupGap;
}

int CellGrid::Run::pixels() const {
    return std::max(0, static_cast<int>(outer ? outer->count : 1) * groupPixels() - gridGroupGap);
}

bool CellGrid::Run::hidesCells() const {
    return (inner && inner->count < inner->size) || (outer && outer->count < outer->size);
}

int CellGrid::labelWidth(const Axis* axis) const {
    return axis ? 6 + 7 * static_cast<int>(std::to_string(std::max<std::int64_t>(axis->size - 1, 0)).size()) : 0;
}

QRect CellGrid::cellArea() const {
    const Run down = runOf(downAxes(), cell_.height());
    const Run across = runOf(acrossAxes(), cell_.width());
    const int labelRows = (across.outer ? 2 : 1) + (axes.size() > 4);
    return {origin + QPoint(labelWidth(down.outer) + labelWidth(down.inner) + 1,
                            gridTitleHeight + labelRows * gridLabelHeight),
            QSize(across.pixels(), down.pixels())};
}

QSize CellGrid::size() const {
    const QRect area = cellArea().translated(-origin);
    return {std::max(titleWidth_, area.right() + 2 + (runOf(acrossAxes(), 0).hidesCells() ? gridEllipsisRoom : 0)),
            area.bottom() + 2 + (runOf(downAxes(), 0).hidesCells() ? gridEllipsisRoom : 0)};
}

std::int64_t CellGrid::cellCount() const {
    std::int64_t count = 1;
    for (const Axis& axis : axes) {
        count *= axis.count;
    }
    return count;
}

QRect CellGrid::rectOf(std::int64_t position) const {
    const Run down = runOf(downAxes(), cell_.height());
    const Run across = runOf(acrossAxes(), cell_.width());
    QPoint corner = cellArea().topLeft();
    for (auto axis = axes.rbegin(); axis != axes.rend(); ++axis) {
        const auto offsetIn = [&](const Run& run) {
            const int pixels = &*axis == run.inner ? run.cellPixels : &*axis == run.outer ? run.groupPixels() : 0;
            return static_cast<int>(position % axis->count) * pixels;
        };
        corner += QPoint(offsetIn(across), offsetIn(down));
        position /= axis->count;
    }
    return {corner, cell_};
}

std::optional<std::int64_t> CellGrid::positionAt(QPoint point) const {
    for (std::int64_t position = cellArea().contains(point) ? cellCount() : 0; position-- > 0;) {
        if (rectOf(position).contains(point)) {
            return position;
        }
    }
    return {};
}

void CellGrid::paintTitle(QPainter& painter) const {
    QPoint place = origin + QPoint(0, gridTitleHeight - 5);
    painter.setFont(gridFont(12, true));
    painter.setPen(theme::colours().text);
    painter.drawText(place, name_);
    place.rx() += painter.fontMetrics().horizontalAdvance(name_) + 6;
    painter.setFont(gridFont(11, false));
    for (const TitleSize& size : sizes_) {
        painter.setPen(axisColour(size.colour));
        painter.drawText(place, size.text);
        place.rx() += painter.fontMetrics().horizontalAdvance(size.text);
    }
    place = origin + QPoint(0, gridTitleHeight + gridLabelHeight - 4);
    for (std::size_t axis = 0; axis + 4 < axes.size(); ++axis) {
        const QString text = QString("[%1]").arg(axes[axis].first);
        painter.setPen(axisColour(axes[axis].colour));
        painter.drawText(place, text);
        place.rx() += painter.fontMetrics().horizontalAdvance(text);
    }
}

void CellGrid::paintIndices(QPainter& painter) const {
    const QRect area = cellArea();
    painter.setFont(gridFont(10, false));
    for (const bool isDown : {true, false}) {
        const Run run = isDown ? runOf(downAxes(), cell_.height()) : runOf(acrossAxes(), cell_.width());
        const int innerRoom = isDown ? labelWidth(run.inner) : gridLabelHeight;
        const int outerRoom = isDown ? labelWidth(run.outer) : gridLabelHeight;
        // A strip beside the cells, `away` from them, that starts `along` them.
        const auto strip = [&](int away, int thickness, int along, int length) {
            return isDown ? QRect(area.left() - away - thickness, area.top() + along, thickness, length)
                          : QRect(area.left() + along, area.top() - away - thickness, length, thickness);
        };
        for (int group = 0; run.inner && group < (run.outer ? run.outer->count : 1); ++group) {
            const int start = group * run.groupPixels();
            painter.setPen(axisColour(run.inner->colour));
            for (int index = 0; index < run.inner->count; ++index) {
                painter.drawText(strip(0, innerRoom, start + index * run.cellPixels, run.cellPixels), Qt::AlignCenter,
                                 QString::number(run.inner->first + index));
            }
            if (run.outer) {
                const int length = run.groupPixels() - gridGroupGap;
                painter.setPen(axisColour(run.outer->colour));
                painter.fillRect(strip(innerRoom, 2, start + 1, length - 2), painter.pen().color());
                painter.drawText(strip(innerRoom + 2, outerRoom - 2, start, length), Qt::AlignCenter,
                                 QString::number(run.outer->first + group));
            }
        }
        if (run.hidesCells()) {
            painter.setPen(theme::colours().muted);
            painter.drawText(isDown ? QRect(area.left(), area.bottom() - 3, area.width(), gridEllipsisRoom + 3)
                                    : QRect(area.right() + 1, area.top(), gridEllipsisRoom + 1, area.height()),
                             Qt::AlignCenter, "…");
        }
    }
}

void CellGrid::paintCell(QPainter& painter, const QRectF& place, const GridCell& cell) const {
    const theme::Colours& colours = theme::colours();
    QPen border = cell.isGhost ? QPen(colours.control, 1, Qt::DashLine) : QPen(Qt::NoPen);
    if (cell.isCurrent || cell.outline != GridCell::Outline::None) {
        const bool isDotted = !cell.isCurrent && cell.outline == GridCell::Outline::Dotted;
        border = QPen(cell.isCurrent ? colours.text : colours.second, isDotted ? 1.5 : 2,
                      isDotted ? Qt::DotLine : Qt::SolidLine);
    }
    painter.setPen(border);
    painter.setBrush(cell.isGhost || !cell.fill.isValid() ? QBrush() : QBrush(cell.fill));
    painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), 3, 3);
    painter.setPen(cell.isGhost ? colours.faint : colours.text);
    painter.drawText(place, Qt::AlignCenter, cell.text);
}

void CellGrid::paint(QPainter& painter, const std::vector<GridCell>& cells) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintTitle(painter);
    paintIndices(painter);
    painter.setFont(gridFont(textPixels_, true));
    const GridCell blank{{}, theme::colours().code};
    for (std::int64_t position = 0, count = cellCount(); position < count; ++position) {
        paintCell(painter, rectOf(position),
                  position < std::ssize(cells) ? cells[static_cast<std::size_t>(position)] : blank);
    }
    painter.restore();
}

} // namespace td
