#include "engine/base/Platform.h"
#include "engine/base/windows/Wide.h"

#include <bit>
#include <thread>

namespace td::platform {
namespace {

FilePath folderNamedBy(const wchar_t* variable) {
    return textFrom([&](wchar_t* buffer, DWORD size) { return GetEnvironmentVariableW(variable, buffer, size); });
}

FilePath userFolder(const wchar_t* variable, const char* usualPlace) {
    if (const FilePath home = folderNamedBy(L"TENSORDESK_HOME"); !home.empty()) {
        return absolute(home);
    }
    const FilePath chosen = folderNamedBy(variable);
    return (chosen.is_absolute() ? chosen : homeFolder() / usualPlace) / "TensorDesk";
}

void* functionOf(HMODULE library, const char* symbol) {
    return library ? reinterpret_cast<void*>(GetProcAddress(library, symbol)) : nullptr;
}

} // namespace

std::size_t physicalMemory() {
    MEMORYSTATUSEX status{.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
}

int usableCores() {
    DWORD_PTR allowed = 0, all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    return allowed != 0 ? std::popcount(allowed) : static_cast<int>(std::thread::hardware_concurrency());
}

double processorSeconds() {
    FILETIME start{}, end{}, kernel{}, user{};
    GetProcessTimes(GetCurrentProcess(), &start, &end, &kernel, &user);
    return static_cast<double>(std::bit_cast<std::uint64_t>(kernel) + std::bit_cast<std::uint64_t>(user)) * 1e-7;
}

int processNumber() {
    return static_cast<int>(GetCurrentProcessId());
}

const char* pythonName() {
    return "win32";
}

bool hasDisplay() {
    return true;
}

void useCarriedFonts() {}

const FilePath& installFolder() {
    static const FilePath program =
        textFrom([](wchar_t* buffer, DWORD size) { return GetModuleFileNameW(nullptr, buffer, size); });
    static const FilePath folder = program.parent_path().parent_path();
    return folder;
}

FilePath homeFolder() {
    return folderNamedBy(L"USERPROFILE");
}

FilePath userSettingsFolder() {
    return userFolder(L"APPDATA", "AppData/Roaming");
}

FilePath userDataFolder() {
    return userFolder(L"LOCALAPPDATA", "AppData/Local");
}

FilePath findSystemData(const FilePath& /*name*/) {
    return {};
}

FilePath siteDefaultsFile() {
    std::error_code ignored;
    for (const FilePath& folder : {folderNamedBy(L"PROGRAMDATA") / "TensorDesk", resourceFolder()}) {
        if (folder.is_absolute() && exists(folder / "defaults.ini", ignored)) {
            return folder / "defaults.ini";
        }
    }
    return {};
}

FilePath moduleFile(const std::string& module) {
    return installFolder() / "lib/tensordesk" / (module + ".dll");
}

void* findInModule(const std::string& module, const char* symbol, const char*& failure) {
    void* function = functionOf(LoadLibraryW(moduleFile(module).make_preferred().c_str()), symbol);
    if (!function) {
        thread_local std::string words;
        const DWORD code = GetLastError();
        words = moduleFile(module).string() + " or a library that it needs cannot be loaded (Windows error " +
                std::to_string(code) + ")";
        failure = words.c_str();
    }
    return function;
}

void* findInGpuDriver(const char* symbol) {
    return functionOf(LoadLibraryExW(L"nvcuda.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32), symbol);
}

} // namespace td::platform
