#include "engine/base/Platform.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

namespace td::platform {

std::size_t physicalMemory() {
    const std::size_t installed = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    std::size_t containerLimit = 0;
    return std::ifstream("/sys/fs/cgroup/memory.max") >> containerLimit ? std::min(installed, containerLimit)
                                                                        : installed;
}

const std::filesystem::path& installFolder() {
    static const std::filesystem::path folder =
        std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
    return folder;
}

std::filesystem::path resourceFolder() {
    return installFolder() / "share/tensordesk";
}

std::filesystem::path userDataFolder() {
    const auto folderIn = [](const char* variable) {
        const char* value = std::getenv(variable);
        return std::filesystem::path(value ? value : "");
    };
    const std::filesystem::path chosen = folderIn("XDG_DATA_HOME");
    return (chosen.is_absolute() ? chosen : folderIn("HOME") / ".local/share") / "tensordesk";
}

} // namespace td::platform
