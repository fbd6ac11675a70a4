#include "engine/base/Platform.h"
#include "engine/base/windows/Wide.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <iostream>

namespace td::platform {
namespace {

UINT earlierCodePage = 0; // the console outlives the program

bool isConsole(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode);
}

// Only the wide call delivers what is not ASCII.
std::optional<std::string> readConsoleLine() {
    constexpr wchar_t controlZ = 26;
    std::wstring line;
    while (!line.ends_with(L'\n')) {
        wchar_t piece[256];
        DWORD count = 0;
        if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), piece, std::size(piece), &count, nullptr)) {
            return std::nullopt;
        }
        line.append(piece, count);
    }
    line.pop_back();
    return line.starts_with(controlZ) ? std::nullopt : std::optional(narrowed(line));
}

} // namespace

std::vector<std::string> programArguments(int count, char** /*arguments*/) {
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 0; wide && index < count; ++index) {
        arguments.push_back(narrowed(wide[index]));
    }
    LocalFree(wide);
    return arguments;
}

void prepareTerminal() {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), O_BINARY);
    }
    earlierCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode)) {
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

bool errorsGoToTerminal() {
    return isConsole(STD_ERROR_HANDLE);
}

std::optional<std::string> readLine() {
    std::optional<std::string> line;
    if (isConsole(STD_INPUT_HANDLE)) {
        line = readConsoleLine();
    } else if (std::string piped; std::getline(std::cin, piped)) {
        line = piped;
    }
    if (line && line->ends_with('\r')) {
        line->pop_back();
    }
    return line;
}

void tellStarter(std::FILE* stream, const std::string& text) {
    const DWORD handle = stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE;
    const DWORD kind = GetFileType(GetStdHandle(handle));
    const std::wstring wide = widened(text);
    if (kind == FILE_TYPE_DISK || kind == FILE_TYPE_PIPE) {
        DWORD written = 0;
        WriteFile(GetStdHandle(handle), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
    } else if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        WriteConsoleW(GetStdHandle(handle), wide.data(), static_cast<DWORD>(wide.size()), nullptr, nullptr);
        FreeConsole();
    } else {
        MessageBoxW(nullptr, wide.c_str(), L"TensorDesk", stream == stderr ? MB_ICONERROR : MB_ICONINFORMATION);
    }
}

// An ordinary exit kills the other threads wherever they are, and then runs the libraries' destructors, which wait for
// ever for a lock that one of those threads held.
int leave(int status) {
    std::fflush(nullptr);
    if (earlierCodePage != 0) {
        SetConsoleOutputCP(earlierCodePage);
    }
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    return status;
}

} // namespace td::platform
