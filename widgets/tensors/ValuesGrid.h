#pragma once

#include "engine/workspace/inspect/Tile.h"
#include "widgets/common/ValueTint.h"

#include <QAbstractScrollArea>

#include <optional>

namespace td {

// Numbers on tinted cells. It holds only the cells near those on screen, and says when it wants others.
class ValuesGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Cell {
        std::int64_t row = 0;
        std::int64_t column = 0;
        friend bool operator==(const Cell&, const Cell&) = default;
    };

    explicit ValuesGrid(QWidget* parent = nullptr);

    // Starts afresh on a plane of the given shape, which has two axes, one or none.
    void setPlaneShape(const std::vector<std::int64_t>& shape);
    // Asks again for the cells, and shows the old ones until they come.
    void refresh();
    void setTile(inspect::Tile tile);
    // Without one, the colours span the values that have been shown.
    void setTint(const ValueTint& tint);

    // Empty for a cell that is not at hand.
    QString textAt(Cell cell) const;
    QString exactTextAt(Cell cell) const;
    QRect rectOf(Cell cell) const;
    std::optional<Cell> current() const { return current_; }

    QSize minimumSizeHint() const override { return {120, 70}; }

signals:
    // Answer with setTile.
    void cellsWanted(td::inspect::Stretch rows, td::inspect::Stretch columns);
    // The cell that is pointed at, or its value, has changed.
    void currentChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    // One direction of the grid, in cells and in pixels.
    struct Run {
        QScrollBar* bar;
        std::int64_t length = 0;
        bool isLabelled = false;
        int cellPixels = 1;
        int origin = 0; // the pixel at which the first cell shown begins
        std::int64_t fitting = 1;

        void fit(int labelPixels, int roomPixels);
        std::int64_t first() const;
        std::int64_t end() const;
        std::int64_t cellsPerNotch() const;
        int pixelOf(std::int64_t index) const { return origin + static_cast<int>(index - first()) * cellPixels; }
        std::optional<std::int64_t> indexAt(int pixel) const;
        void reveal(std::int64_t index) const;
        inspect::Stretch withMargin() const;
    };

    const Scalar* valueAt(Cell cell) const;
    void arrange();
    void askForMissingCells();
    void setCurrent(std::optional<Cell> cell);
    void paintIndices(QPainter& painter) const;
    void paintCell(QPainter& painter, Cell cell) const;

    Run rows_;
    Run columns_;
    inspect::Tile tile_;
    ValueTint tint_;
    int longestText_ = 1;
    std::optional<Cell> current_;
    std::optional<std::pair<inspect::Stretch, inspect::Stretch>> asked_;
};

} // namespace td
