#pragma once

#include "plots/Scale.h"

#include <QFont>
#include <QImage>

#include <functional>

class QPainter;

namespace td::plots {

// The marks of all of a figure's plots. Thousands of them take longer than the window may stand still, so on screen
// they can be painted a share at a time, into a picture that is kept from one frame to the next.
class MarkLayer {
public:
    explicit MarkLayer(const QFont& font) : font_(font) {}

    // `axes` must outlast this. Their box is asked for only once they are laid out.
    void add(const pyplot::Axes& axes, const Scales& scales, std::function<QRect()> box);

    void paintAll(QPainter& painter) const;
    // Paints what there has been time for so far, on a page of that size.
    void paintInShares(QPainter& painter, QSize page);
    bool hasMoreShares() const { return !painted_.isNull() && next_.plot < plots_.size(); }

private:
    struct Plot {
        const pyplot::Axes* axes;
        Scales scales;
        std::function<QRect()> box;
    };
    struct Place {
        std::size_t plot = 0;
        std::size_t mark = 0;
    };

    // Returns where it stopped. A negative time has no end.
    Place paintFrom(Place place, QPainter& painter, int milliseconds) const;

    QFont font_;
    std::vector<Plot> plots_;
    std::size_t markCount_ = 0;
    QImage painted_;
    Place next_;
};

} // namespace td::plots
