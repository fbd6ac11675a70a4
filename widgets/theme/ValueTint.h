#pragma once

#include <QColor>

namespace td {

// The colours of a range of values: from pale to the accent, and for a range that crosses zero, from the second
// colour through pale to the accent.
class ValueTint {
public:
    // Widens the range to cover `value`, if that is finite.
    void include(double value);

    double low() const { return low_ <= high_ ? low_ : 0; }
    double high() const { return low_ <= high_ ? high_ : 0; }

    // `strength` is how far towards the full colour the range's end goes. NaN and infinity have the error colour.
    QColor colourOf(double value, double strength = 1) const;

private:
    double low_ = 1; // an empty range
    double high_ = 0;
};

} // namespace td
