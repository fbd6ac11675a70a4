#include "engine/session/LessonFolder.h"

#include "engine/base/Error.h"
#include "engine/base/Platform.h"

#include <algorithm>

namespace td {

FilePath fileInLessonFolder(const FilePath& folder, const FilePath& path) {
    std::error_code failure;
    const FilePath root = resolved(folder, failure);
    // Even to look at a device or at another computer has effects, so those are refused by name.
    if (!failure && is_directory(root, failure) && !platform::namesDevice(path) &&
        (root / path).drive() == root.drive()) {
        // Only what exists has its links resolved, and ".." after a missing folder could hide one: hence twice.
        FilePath file = resolved(resolved(root / path, failure), failure);
        if (!failure && std::ranges::mismatch(root, file).in1 == root.end()) {
            return file;
        }
    }
    throw Error(
        "PermissionError",
        Text("a lesson's code may read only the data sets and the files in its own folder, not {}.", path.string()));
}

} // namespace td
