#include "widgets/made/StepLayout.h"

#include "engine/views/inspect/Tile.h"
#include "widgets/tensors/AxisLabelButton.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace td {
namespace {

struct CellScale {
    QSize least;
    int textPixels;
    int lettersOfFloats;
};
constexpr CellScale cellScales[] = {{{44, 40}, 13, 6}, {{36, 30}, 12, 5}, {{28, 24}, 11, 5}, {{22, 19}, 10, 5}};
constexpr std::int64_t mostCellsAlongAnAxis = 32;

// Up to millions there is room for the sign and the whole part, so that a price of 207303 is not shown as 2e5.
int lettersOfFloat(double value, const CellScale& scale) {
    const double size = std::abs(value);
    return std::max(scale.lettersOfFloats, size < 1e7 ? static_cast<int>(QString::number(size, 'f', 0).size()) + 1 : 0);
}

int lettersFor(const trace::Panel& panel, const CellScale& scale) {
    const bool isPartlySeen = std::ranges::any_of(panel.shape, [](std::int64_t size) { return size > 11; });
    qsizetype letters = isPartlySeen ? 3 : 1;
    for (const Scalar& value : panel.samples) {
        const bool isFloat = value.kind() == DTypeKind::Floating;
        const int most = isComplex(panel.dtype) ? 13 : isFloat ? lettersOfFloat(value.toDouble(), scale) : 9;
        const qsizetype own = fittedNumber(value, most).size();
        letters = std::max(letters, own + (isFloat && own < most && value.toDouble() >= 0));
    }
    return static_cast<int>(letters);
}

CellGrid gridOf(const trace::Panel& panel) {
    std::vector<CellGrid::Axis> axes;
    std::vector<CellGrid::TitleSize> sizes;
    const std::size_t rank = panel.shownShape.size();
    for (std::size_t axis = 0; axis < rank; ++axis) {
        const std::int64_t size = panel.shownShape[axis];
        axes.push_back({size, 0, std::min(size, axis + 4 < rank ? 1 : mostCellsAlongAnAxis), panel.colours[axis]});
        if (const std::size_t added = rank - panel.shape.size(); axis >= added) {
            const QString text = QString::number(panel.shape[axis - added]) + ' ' + wordedAxisLabel(panel.labels[axis]);
            sizes.push_back({text.trimmed(), panel.colours[axis]});
        }
    }
    QString name = QString::fromStdString(panel.name).simplified();
    if (panel.isEarlier) {
        name = QCoreApplication::translate("StepLayout", "%1 (earlier)").arg(name);
    } else if (panel.isNumber && name.toDouble() == panel.samples.at(0).toDouble()) {
        name.clear();
    }
    return {name, sizes, axes};
}

int widthOfRow(const std::vector<CellGrid>& grids) {
    int width = -stepGridGap;
    for (const CellGrid& grid : grids) {
        width += grid.size().width() + stepGridGap;
    }
    return width;
}

// Shows one index fewer along one of the axes. Groups go before rows or columns get few.
bool shrinkAlong(CellGrid& grid, const std::vector<int>& along) {
    if (along.empty()) {
        return false;
    }
    std::int64_t& inner = grid.axes[static_cast<std::size_t>(along.back())].count;
    std::int64_t& outer = grid.axes[static_cast<std::size_t>(along.front())].count;
    if (along.size() == 2 && outer > 1 && inner <= std::max<std::int64_t>(3 * outer, 5)) {
        --outer;
    } else if (inner > 2) {
        --inner;
    } else {
        return false;
    }
    return true;
}

void shrinkToFit(std::vector<CellGrid>& grids, QSize room) {
    std::vector<CellGrid*> shrinkable;
    for (CellGrid& grid : grids) {
        while (grid.size().height() > room.height() && shrinkAlong(grid, grid.downAxes())) {
        }
        shrinkable.push_back(&grid);
    }
    for (int excess = widthOfRow(grids) - room.width(); excess > 0 && !shrinkable.empty();) {
        const auto widest =
            std::ranges::max_element(shrinkable, {}, [](const CellGrid* grid) { return grid->cellArea().width(); });
        CellGrid& grid = **widest;
        const CellGrid before = grid;
        if (shrinkAlong(grid, grid.acrossAxes()) && grid.size().width() < before.size().width() + 1 &&
            before.cellArea().right() + 16 >= before.size().width()) {
            excess -= before.size().width() - grid.size().width();
        } else {
            grid = before; // nothing to gain: its title is wider than its cells
            shrinkable.erase(widest);
        }
    }
}

// Broadcast operands show the same cells as their result.
void matchWindows(std::vector<CellGrid>& grids) {
    for (const bool isSpreading : {false, true}) {
        for (CellGrid& grid : grids) {
            for (std::size_t axis = 0; axis < grid.axes.size(); ++axis) {
                std::int64_t& shared = grids.back().axes[axis].count;
                (isSpreading ? grid.axes[axis].count : shared) = std::min(shared, grid.axes[axis].count);
            }
        }
    }
}

} // namespace

std::vector<CellGrid> layOutStep(const trace::ExplainedStep& step, QSize room) {
    std::vector<CellGrid> whole;
    std::ranges::transform(step.panels, std::back_inserter(whole), gridOf);
    const bool hasRankThree = std::ranges::any_of(whole, [](const CellGrid& grid) { return grid.axes.size() == 3; });
    std::vector<CellGrid> best;
    std::int64_t mostShown = -1;
    for (const CellScale& scale : cellScales) {
        for (int across = 0; across <= hasRankThree; ++across) {
            std::vector<CellGrid> grids = whole;
            for (std::size_t index = 0; index < grids.size(); ++index) {
                grids[index].setCellSize(scale.least, scale.textPixels, lettersFor(step.panels[index], scale));
                grids[index].setGroupsAcross(across == 0);
            }
            shrinkToFit(grids, room);
            if (step.isPointwise) {
                matchWindows(grids);
            }
            std::int64_t shown = 0;
            bool fits = widthOfRow(grids) <= room.width();
            for (const CellGrid& grid : grids) {
                shown += grid.cellCount();
                fits = fits && grid.size().height() <= room.height();
            }
            if (shown > mostShown || mostShown == 0) {
                best = std::move(grids);
                mostShown = fits ? shown : 0;
            }
        }
    }
    int left = std::max(0, room.width() - widthOfRow(best)) / 2;
    for (CellGrid& grid : best) {
        grid.origin = {left, std::max(0, room.height() - grid.size().height()) / 2};
        left += grid.size().width() + stepGridGap;
    }
    return best;
}

QSize extentOf(const std::vector<CellGrid>& grids) {
    QSize extent(0, 0);
    for (const CellGrid& grid : grids) {
        extent = extent.expandedTo(grid.size() + QSize(grid.origin.x(), grid.origin.y()));
    }
    return extent;
}

QString fittedNumber(const Scalar& value, int letters) {
    const QString brief = QString::fromStdString(inspect::briefText(value));
    const bool leavesRoomForSign = value.kind() == DTypeKind::Floating && value.toDouble() > 0;
    if (brief.size() + leavesRoomForSign <= letters || value.kind() == DTypeKind::Bool ||
        !std::isfinite(value.toDouble())) {
        return brief;
    }
    const double number = value.toDouble();
    if (value.kind() == DTypeKind::Complex) {
        return QString::asprintf("%.2g%+.2gj", number, value.imaginary());
    }
    // The same number of decimals whatever the sign, so that the cells of a grid look alike.
    for (int decimals = 3; decimals >= 0 && std::abs(number) >= 0.005; --decimals) {
        if (QString::number(std::abs(number), 'f', decimals).size() + (decimals > 0 || number < 0) <= letters) {
            return QString::number(number, 'f', decimals);
        }
    }
    return QString::number(number, 'e', 0).replace("e+0", "e").replace("e+", "e").replace("e-0", "e-");
}

} // namespace td
