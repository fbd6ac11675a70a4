#pragma once

#include "engine/io/DigitData.h"

#include <optional>

namespace td::io {

// The official archive, which is also what the window downloads.
inline constexpr const char* cifarArchiveName = "cifar-10-python.tar.gz";

// The folder of batches, or else the archive, that `place` is, holds or belongs to. Empty if there is none.
// `classes` is 10 or 100.
FilePath findCifar(const FilePath& place, int classes = 10);

// Reads what findCifar gave, in the Python or the binary version. The images are N x 32 x 32 x 3. Given `training`, it
// reads only that split.
DigitData readCifar(const FilePath& found, int classes = 10, std::optional<bool> training = {});

} // namespace td::io
