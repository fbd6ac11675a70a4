#include "engine/base/ErrorWording.h"
#include "engine/base/TextPieces.h"

#include <algorithm>

namespace td {
namespace {

constexpr std::size_t mostCallsShown = 6;
constexpr std::size_t mostSourceBytesShown = 160;

std::vector<std::string> operandNames(const Error& error, const Translator& translator) {
    std::vector<std::string> names;
    for (const Operand& operand : error.operands) {
        const Text role = operand.role.empty() ? Text("a tensor") : operand.role;
        names.push_back(operand.name.empty() ? role.worded(translator) : operand.name);
    }
    return names;
}

// Columns in a fixed-width font, where Chinese characters (U+3000 and up) take two.
std::size_t displayWidth(std::string_view text) {
    std::size_t width = 0;
    for (const char byte : text) {
        width += continuesCharacter(byte) ? 0 : static_cast<unsigned char>(byte) >= 0xE3 ? 2 : 1;
    }
    return width;
}

std::string underlined(const SourcePlace& place) {
    std::string line = place.lineText;
    std::ranges::replace(line, '\t', ' ');
    const auto characterStart = [&](std::size_t at) {
        for (at = std::min(at, line.size()); at > 0 && continuesCharacter(line[at]); --at) {
        }
        return at;
    };
    const std::size_t begin = characterStart(place.begin);
    const std::size_t indent = std::min(line.find_first_not_of(' '), begin);
    const std::size_t first = begin - indent > mostSourceBytesShown / 2 && line.size() > mostSourceBytesShown
                                  ? characterStart(begin - mostSourceBytesShown / 2)
                                  : indent;
    const std::size_t last = characterStart(first + mostSourceBytesShown);
    const std::size_t end = std::clamp(place.end, begin, std::max(begin, last));
    const std::string lead = first > indent ? "  ... " : "  ";
    const std::size_t marked = displayWidth(line.substr(begin, end - begin));
    return lead + line.substr(first, last - first) + (last < line.size() ? " ...\n" : "\n") +
           std::string(lead.size() + displayWidth(line.substr(first, begin - first)), ' ') + '^' +
           std::string(std::max<std::size_t>(marked, 1) - 1, '~');
}

Text whereIs(const SourcePlace& place) {
    return place.function.empty() ? Text("at line {} of {}", place.line, place.file)
                                  : Text("at line {} of {}, in {}", place.line, place.file, place.function);
}

} // namespace

std::string wordMessage(const Error& error, const Translator& translator) {
    return error.message.worded(translator, operandNames(error, translator));
}

std::string wordHint(const Error& error, const Translator& translator) {
    return error.hint.worded(translator, operandNames(error, translator));
}

std::string wordError(const Error& error, const Translator& translator) {
    std::string words = error.className;
    if (!error.message.empty()) {
        words += ": " + wordMessage(error, translator);
    }
    if (!error.trace.empty() && !error.trace.front().lineText.empty()) {
        words += '\n' + underlined(error.trace.front());
    }
    for (const Operand& operand : error.operands) {
        if (!operand.name.empty()) {
            words += fmt::format("\n  {}: {}, {}", operand.name, operand.shape, operand.dtype);
        }
    }
    for (std::size_t i = 0; i < std::min(error.trace.size(), mostCallsShown); ++i) {
        words += "\n  " + whereIs(error.trace[i]).worded(translator);
    }
    if (error.trace.size() > mostCallsShown) {
        words += "\n  " + Text("and {} more calls", error.trace.size() - mostCallsShown).worded(translator);
    }
    if (!error.hint.empty()) {
        words += '\n' + wordHint(error, translator);
    }
    return words;
}

} // namespace td
