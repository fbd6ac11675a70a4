#pragma once

#include "plots/Scale.h"

// How much room each plot of a figure has, and what fits in it.
namespace td::plots {

// The part of the page that the plot may fill.
QRect cellOf(const pyplot::Axes& axes, const pyplot::Figure& figure, const QRect& page);

// Width over height of the plotted area; 0 if it is free.
double aspectOf(const pyplot::Axes& axes, const Scales& scales);

// For a plot that is too small for axes and words.
QRect bareBoxIn(const QRect& cell, double aspect);

// The ticks that lie on the axis. Where their labels would be a smear, an even choice of about `roomyCount`.
std::vector<pyplot::Tick> legibleTicks(const std::vector<pyplot::Tick>& ticks, const Scale& scale, double roomyCount);

} // namespace td::plots
