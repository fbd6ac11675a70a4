#pragma once

#include "engine/tensor/DType.h"

#include <cmath>
#include <cstdint>

namespace td::inspect {

// How a tensor's values become the 256 levels of a picture, on screen and in a file alike. uint8 is taken as it is, and
// so are colours that lie within 0 to 255 as integers, or 0 to 1 otherwise. Anything else is stretched to fit.
class Brightness {
public:
    Brightness(DType dtype, bool isColour) : dtype_(dtype), isColour_(isColour) {}

    // Each value of the picture is included before any level is asked for.
    void include(double value);

    bool isStretched() const;
    double black() const;
    double white() const;
    // 0 for NaN.
    std::uint8_t levelOf(double value) const;

private:
    double usualWhite() const;

    DType dtype_;
    bool isColour_;
    double lowest_ = HUGE_VAL;
    double highest_ = -HUGE_VAL;
};

} // namespace td::inspect
