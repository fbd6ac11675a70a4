#pragma once

#include "engine/base/Ref.h"

#include <filesystem>

namespace td {

// An interpreter's state: the folder of the open lesson, whose files code from a lesson may read.
struct LessonFolder : Counted {
    std::filesystem::path path; // empty for a built-in lesson
};

// `path` taken from `folder`, with its links resolved. Throws a PermissionError if that lies outside the folder.
std::filesystem::path fileInLessonFolder(const std::filesystem::path& folder, const std::filesystem::path& path);

} // namespace td
