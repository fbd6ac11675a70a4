#include "engine/session/LessonFolder.h"

#include "engine/base/Error.h"

#include <algorithm>

namespace td {

std::filesystem::path fileInLessonFolder(const std::filesystem::path& folder, const std::filesystem::path& path) {
    std::error_code failure;
    const std::filesystem::path root = std::filesystem::canonical(folder, failure);
    if (!failure) {
        // Only what exists has its links resolved, and ".." after a missing folder could hide one: hence twice.
        std::filesystem::path file = weakly_canonical(weakly_canonical(root / path, failure), failure);
        if (!failure && std::ranges::mismatch(root, file).in1 == root.end()) {
            return file;
        }
    }
    throw Error(
        "PermissionError",
        Text("a lesson's code may read only the data sets and the files in its own folder, not {}.", path.string()));
}

} // namespace td
