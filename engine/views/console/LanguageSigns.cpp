#include "engine/views/console/LanguageSigns.h"

#include "engine/base/TextPieces.h"
#include "engine/csharp/Translation.h"
#include "engine/script/host/Program.h"

#include <algorithm>

namespace td::console {
namespace {

bool startsWithAny(std::string_view line, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return line.starts_with(start); });
}

bool opensCSharp(std::string_view line) {
    const auto words = wordsOf(line, " \t");
    const bool declares =
        words.size() > 1 && std::string_view("=+-*/%(.[,:").find(words[1][0]) == std::string::npos &&
        startsWithAny(line, {"var ", "using ", "namespace ", "public ", "private ", "static ", "void ", "int ", "long ",
                             "float ", "double ", "bool ", "string ", "Tensor "});
    return declares || startsWithAny(line, {"//", "/*", "#r \"", "#!csharp", "#region", "foreach (", "foreach(",
                                            "for (int ", "for (var ", "for (long ", "using (", "var (", "Console."});
}

bool opensPython(std::string_view line) {
    return startsWithAny(line,
                         {"#", "%", "!pip", "import ", "from ", "def ", "del ", "print(", "\"\"\"", "'''", "@t"}) ||
           (line.ends_with(':') && startsWithAny(line, {"for ", "if ", "while ", "with ", "class ", "try"}));
}

} // namespace

std::optional<CodeLanguage> plainLanguageOf(std::string_view code) {
    constexpr std::size_t mostBytesRead = 4000;
    bool endsStatements = false;
    for (const std::string_view whole : wordsOf(code.substr(0, mostBytesRead), "\n")) {
        const std::string_view line = trimmed(whole);
        if (opensCSharp(line) || opensPython(line)) {
            return opensCSharp(line) ? CodeLanguage::CSharp : CodeLanguage::Python;
        }
        endsStatements =
            endsStatements || line.ends_with(';') || line.ends_with(") {") || line.find("; //") != std::string::npos;
    }
    return endsStatements ? std::optional(CodeLanguage::CSharp) : std::nullopt;
}

bool isReadyToRun(const std::string& code, CodeLanguage usual, bool wasTyped) {
    const std::optional<CodeLanguage> plain = plainLanguageOf(code);
    if (plain.value_or(usual) == CodeLanguage::Python) {
        return !script::isIncomplete(wasTyped ? code : code + '\n');
    }
    const std::size_t lastBreak = code.rfind('\n');
    const bool givesUp = lastBreak != std::string::npos && trimmed(code.substr(lastBreak)).empty() &&
                         std::ranges::count(code, '{') <= std::ranges::count(code, '}');
    return givesUp || !csharp::readAsCSharp(code).isUnfinished;
}

} // namespace td::console
