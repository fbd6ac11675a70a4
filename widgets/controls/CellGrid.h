#pragma once

#include <QColor>
#include <QRect>
#include <QStringList>

#include <optional>
#include <vector>

class QPainter;

namespace td {

// The colour of axis number `number`. There are five, and then they repeat.
QColor axisColour(int number);

struct GridCell {
    enum class Outline { None, Dotted, Solid };

    QString text;
    QColor fill;
    Outline outline = Outline::None;
    bool isGhost = false; // dashed and pale, as a cell that broadcasting repeats
    bool isCurrent = false;
};

// A tensor's cells as a painted grid under its name and shape. The last two axes are rows and columns, and the two
// before them make groups of grids. It paints nothing outside size(), so it can be exported as SVG.
class CellGrid {
public:
    struct Axis {
        std::int64_t size = 1;
        std::int64_t first = 0; // the cells on show
        std::int64_t count = 1;
        int colour = 0;
    };
    // A part of the title, such as "3 height", in the colour of an axis.
    struct TitleSize {
        QString text;
        int colour = 0;
    };

    CellGrid(const QString& name, std::vector<TitleSize> sizes, std::vector<Axis> axes);

    // Sizes cells for texts of up to `letters` letters.
    void setCellSize(QSize least, int textPixels, int letters);
    int lettersInCell() const;
    // At rank 3 the groups lie one below the other, unless this puts them side by side.
    void setGroupsAcross(bool areAcross) { groupsAcross_ = areAcross; }

    // The axes that run down and across, outermost first. Axes before the last four show one index each.
    std::vector<int> downAxes() const;
    std::vector<int> acrossAxes() const;

    QSize size() const;
    // Of all the cells together, and of one by its row-major position among those on show.
    QRect cellArea() const;
    QRect rectOf(std::int64_t position) const;
    std::optional<std::int64_t> positionAt(QPoint point) const;
    std::int64_t cellCount() const;

    // `cells` has one for each position, or none while they are being read.
    void paint(QPainter& painter, const std::vector<GridCell>& cells) const;

    std::vector<Axis> axes;
    QPoint origin;

private:
    // One direction of the layout: an inner axis, repeated for each index of an outer one. Either may be missing.
    struct Run {
        const Axis* outer = nullptr;
        const Axis* inner = nullptr;
        int cellPixels = 0;

        int groupPixels() const;
        int pixels() const;
        bool hidesCells() const;
    };
    Run runOf(const std::vector<int>& along, int cellPixels) const;
    int labelWidth(const Axis* axis) const;
    void paintTitle(QPainter& painter) const;
    void paintIndices(QPainter& painter) const;
    void paintCell(QPainter& painter, const QRectF& place, const GridCell& cell) const;

    QString name_;
    std::vector<TitleSize> sizes_;
    int titleWidth_ = 0;
    QSize cell_;
    int textPixels_ = 0;
    double letterWidth_ = 0;
    bool groupsAcross_ = false;
};

} // namespace td
