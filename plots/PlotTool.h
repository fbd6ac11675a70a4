#pragma once

#include "plots/Scale.h"

namespace td::plots {

// Lets the pointer, or the keyboard in its place, edit what a plot shows. Places are pixels of the frame.
class PlotTool {
public:
    virtual ~PlotTool() = default;

    // A press and release in one place, with nothing grabbed.
    virtual void click(const Frame& frame, QPointF place) = 0;

    // Whether something there can be dragged or removed.
    virtual bool canGrab(const Frame& /*frame*/, QPointF /*place*/) const { return false; }
    virtual void grab(const Frame& /*frame*/, QPointF /*place*/) {}
    virtual void dragTo(const Frame& /*frame*/, QPointF /*place*/) {}
    virtual void drop() {}
    virtual void remove(const Frame& /*frame*/, QPointF /*place*/) {}
};

} // namespace td::plots
