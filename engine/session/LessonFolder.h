#pragma once

#include "engine/base/FilePath.h"
#include "engine/base/Ref.h"

namespace td {

// An interpreter's state: the folder of the open lesson, whose files code from a lesson may read.
struct LessonFolder : Counted {
    FilePath path; // empty for a built-in lesson
};

// `path` taken from `folder`, with its links resolved. Throws a PermissionError if that lies outside the folder.
FilePath fileInLessonFolder(const FilePath& folder, const FilePath& path);

} // namespace td
