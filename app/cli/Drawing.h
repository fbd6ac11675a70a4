#pragma once

#include "engine/dialects/pyplot/FigureFile.h"

#include <memory>

namespace td::cli {

// Loads the drawing module at the first call, and throws an Error if that fails. Call it on the main thread.
pyplot::FigureEncoder layOutWithModule(const std::shared_ptr<const pyplot::Figure>& figure,
                                       const pyplot::FigureFile& file);

} // namespace td::cli
