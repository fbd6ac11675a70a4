#pragma once

#include "engine/base/FilePath.h"

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

// What differs between operating systems. linux/ and windows/ each define all of it.
namespace td::platform {

// The machine's RAM in bytes, or the container's limit where that is lower.
std::size_t physicalMemory();
int usableCores();
// What all threads of this process have used.
double processorSeconds();
int processNumber();

// sys.platform
const char* pythonName();

// Whether there is a screen to open a window on.
bool hasDisplay();

// Lets the portable copy for Linux find the fonts that it carries. No other thread may be reading the environment.
void useCarriedFonts();

// Folders

// The folder above the running program's bin/, which also holds lib/tensordesk and share/tensordesk.
const FilePath& installFolder();

// The installed copy of resources/.
inline FilePath resourceFolder() {
    return installFolder() / "share/tensordesk";
}

FilePath homeFolder();

// The system's usual folders for settings and progress, and for downloads and autosaves; TENSORDESK_HOME stands for
// both. They may not exist yet.
FilePath userSettingsFolder();
FilePath userDataFolder();

// A file or folder that one of the system's packages has installed. Empty if there is none.
FilePath findSystemData(const FilePath& name);

// The first defaults.ini of the system's folders, or else of the installed resources. Empty if there is none.
FilePath siteDefaultsFile();

// Modules

FilePath moduleFile(const std::string& module);

// A function of one of the modules in lib/tensordesk, which stays loaded. Null, with the cause in `failure`, if either
// is missing.
void* findInModule(const std::string& module, const char* symbol, const char*& failure);

// A function of NVIDIA's driver, or null.
void* findInGpuDriver(const char* symbol);

// Files

// Whether files can be made in the folder, or the folder itself if it is absent. It leaves nothing behind.
bool canWriteIn(const FilePath& folder);
bool canOverwrite(const FilePath& file);
// A symbolic link, or a junction.
bool isLink(const FilePath& file);
// Whether Windows takes the name for a device or a hidden stream, as it does NUL, COM1.txt and a.txt:b. It opens
// nothing.
bool namesDevice(const FilePath& file);

// These leave the cause of a failure in errno.
int createNewFile(const FilePath& file); // a descriptor, or -1
bool writeAll(int descriptor, std::string_view bytes);
bool seekTo(int descriptor, std::uint64_t offset);
bool writeToDisk(int descriptor);
void closeFile(int descriptor);
bool moveOver(const FilePath& closedFile, const FilePath& target); // in one step

// The program and its terminal

// main's arguments in UTF-8.
std::vector<std::string> programArguments(int count, char** arguments);

// Makes the standard streams carry UTF-8 unchanged, until `leave`.
void prepareTerminal();
bool errorsGoToTerminal();
// Without its line ending. Nothing at the end of the input.
std::optional<std::string> readLine();
// Writes to stdout or stderr from the window's program, which on Windows has no terminal of its own.
void tellStarter(std::FILE* stream, const std::string& text);

// The last thing that main does, and what it returns.
int leave(int status);

} // namespace td::platform
