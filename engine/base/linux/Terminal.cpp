#include "engine/base/Platform.h"

#include <unistd.h>

#include <iostream>

namespace td::platform {

std::vector<std::string> programArguments(int count, char** arguments) {
    return {arguments, arguments + count};
}

void prepareTerminal() {}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::optional<std::string> readLine() {
    std::string line;
    if (!std::getline(std::cin, line)) {
        return std::nullopt;
    }
    return line.substr(0, line.size() - line.ends_with('\r'));
}

void tellStarter(std::FILE* stream, const std::string& text) {
    std::fputs(text.c_str(), stream);
}

int leave(int status) {
    return status;
}

} // namespace td::platform
