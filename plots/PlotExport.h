#pragma once

#include "plots/PlotColors.h"

#include <filesystem>
#include <memory>

namespace td::plots {

enum class PlotFormat { Png, Svg, Pdf, Csv };

// Writes the figure at its own size in inches, or throws an Error and leaves the target as it was.
void exportFigure(const std::shared_ptr<const pyplot::Figure>& figure, const PlotColors& colors, PlotFormat format,
                  const std::filesystem::path& path);

} // namespace td::plots
