#include "engine/base/Platform.h"

#include <dlfcn.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <sstream>
#include <thread>

namespace td::platform {
namespace {

std::string environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value ? value : "";
}

FilePath userFolder(const char* xdgVariable, const char* usualPlace) {
    if (const FilePath home = environment("TENSORDESK_HOME"); !home.empty()) {
        return absolute(home);
    }
    const FilePath chosen = environment(xdgVariable);
    return (chosen.is_absolute() ? chosen : homeFolder() / usualPlace) / "tensordesk";
}

// `list` is folders with colons between them.
FilePath firstBelow(const std::string& list, const FilePath& name) {
    std::istringstream folders(list);
    std::error_code ignored;
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (FilePath found = FilePath(folder) / name; found.is_absolute() && exists(found, ignored)) {
            return found;
        }
    }
    return {};
}

} // namespace

std::size_t physicalMemory() {
    const std::size_t installed = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    std::size_t containerLimit = 0;
    return std::ifstream("/sys/fs/cgroup/memory.max") >> containerLimit ? std::min(installed, containerLimit)
                                                                        : installed;
}

int usableCores() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                               : static_cast<int>(std::thread::hardware_concurrency());
}

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

int processNumber() {
    return getpid();
}

const FilePath& installFolder() {
    static const FilePath folder = std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
    return folder;
}

FilePath homeFolder() {
    return FilePath("/") / environment("HOME");
}

FilePath userSettingsFolder() {
    return userFolder("XDG_CONFIG_HOME", ".config");
}

FilePath userDataFolder() {
    return userFolder("XDG_DATA_HOME", ".local/share");
}

FilePath findSystemData(const FilePath& name) {
    const std::string system = environment("XDG_DATA_DIRS");
    return firstBelow(system.empty() ? "/usr/local/share:/usr/share" : system, name);
}

FilePath siteDefaultsFile() {
    const std::string system = environment("XDG_CONFIG_DIRS");
    return firstBelow((system.empty() ? "/etc/xdg" : system) + ":" + (installFolder() / "share").string(),
                      "tensordesk/defaults.ini");
}

const char* pythonName() {
    return "linux";
}

bool hasDisplay() {
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
}

FilePath moduleFile(const std::string& module) {
    return installFolder() / "lib/tensordesk" / (module + ".so");
}

void* findInModule(const std::string& module, const char* symbol, const char*& failure) {
    void* library = dlopen(moduleFile(module).c_str(), RTLD_NOW | RTLD_LOCAL);
    void* function = library ? dlsym(library, symbol) : nullptr;
    if (!function) {
        failure = dlerror();
    }
    return function;
}

void* findInGpuDriver(const char* symbol) {
    void* driver = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
    return driver ? dlsym(driver, symbol) : nullptr;
}

void useCarriedFonts() {
    const FilePath settings = resourceFolder() / "fonts/fonts.conf";
    std::error_code ignored;
    if (exists(settings, ignored)) {
        setenv("FONTCONFIG_FILE", settings.c_str(), 0);
    }
}

} // namespace td::platform
