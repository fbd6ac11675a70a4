#include "engine/script/syntax/csharp/Recognition.h"

#include "engine/script/syntax/csharp/Spellings.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>

namespace td::script {
namespace {

// With the insides of strings and the comments of both languages blanked out.
std::string codeOnly(std::string_view source) {
    std::string code(source);
    char closing = 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const char letter = code[at];
        if (letter == '\n' || letter == closing) {
            closing = 0;
        } else if (closing != 0) {
            code[at] = ' ';
        } else if (letter == '"' || letter == '\'' || letter == '#') {
            closing = letter == '#' ? '\n' : letter;
        } else if (letter == '/' && code[at + 1] == '/') {
            closing = '\n';
        }
    }
    return code;
}

// Whether the two letters are part of one word, or of one run of dots.
bool runTogether(char left, char right) {
    const auto inWord = [](char letter) { return (letter & 0x80) != 0 || isNameCharacter(letter); };
    return (inWord(left) && inWord(right)) || (left == '.' && right == '.');
}

// Where `sign` ends, each time that it stands as a whole word.
std::vector<std::size_t> endsOfSign(const std::string& code, std::string_view sign) {
    std::vector<std::size_t> ends;
    for (std::size_t at = code.find(sign); at != std::string::npos; at = code.find(sign, at + 1)) {
        if ((at == 0 || !runTogether(code[at - 1], sign.front())) &&
            !runTogether(sign.back(), code[at + sign.size()])) {
            ends.push_back(at + sign.size());
        }
    }
    return ends;
}

// `var x`, `new TFGraph` and their like, which no Python has.
bool hasCSharpDeclaration(const std::string& code) {
    for (const char* word : {"using", "var", "new", "static", "public", "namespace", "void", "Tensor"}) {
        for (const std::size_t end : endsOfSign(code, word)) {
            const std::size_t next = std::min(code.find_first_not_of(' ', end), code.size());
            std::size_t stop = next;
            while (runTogether('a', code[stop])) {
                ++stop;
            }
            if (stop > next && !isAmong(code.substr(next, stop - next), "and as else for if in is not or")) {
                return true;
            }
        }
    }
    return false;
}

// `f(name: value)` or `f(a, name: value)`, other than in the parameters of a `def`.
bool hasCSharpNamedArgument(const std::string& code) {
    std::string brackets;
    bool inDefinition = false;
    std::size_t argumentStart = 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const char letter = code[at];
        if (letter == '(' || letter == '[' || letter == '{') {
            inDefinition =
                inDefinition ||
                (brackets.empty() && code.substr(argumentStart, at - argumentStart).find("def ") != std::string::npos);
            brackets += letter;
        } else if ((letter == ')' || letter == ']' || letter == '}') && !brackets.empty()) {
            brackets.pop_back();
            inDefinition = inDefinition && !brackets.empty();
        } else if (letter == ':' && brackets.ends_with('(') && !inDefinition) {
            const std::string_view name = trimmed(std::string_view(code).substr(argumentStart, at - argumentStart));
            const std::size_t next = code.find_first_not_of(' ', at + 1);
            return !name.empty() && std::ranges::all_of(name, [](char one) { return runTogether('a', one); }) &&
                   name != "lambda" && next != std::string::npos && code[next] != '\n' && code.find("lambda") > at;
        }
        argumentStart = std::string_view("([{,\n").find(letter) != std::string::npos ? at + 1 : argumentStart;
    }
    return false;
}

// Whether the sign alone shows that the code is C#.
bool isTelltale(const CSharpSpelling& spelling) {
    return spelling.library == "C#"
               ? spelling.sign == "Console.WriteLine" || spelling.sign == "foreach" || spelling.sign == "[,]"
               : !spelling.sign.ends_with(':') && spelling.sign != "..";
}

// `[0..2]`
bool hasCSharpRange(const std::string& code) {
    return std::ranges::any_of(endsOfSign(code, ".."), [&](std::size_t end) {
        const std::size_t bracket = code.find_last_of("[]\n", end - 1);
        return bracket != std::string::npos && code[bracket] == '[';
    });
}

Text pythonEquivalents(const std::string& code) {
    std::string lines;
    for (const CSharpSpelling& spelling : csharpSpellings()) {
        if (!endsOfSign(code, spelling.sign).empty()) {
            lines += fmt::format("\n  {}  ->  {}", spelling.csharp, spelling.python);
        }
    }
    return lines.empty()
               ? Text("This looks like C#, and TensorDesk runs Python. Named arguments are written name=value.")
               : Text("This looks like C#, and TensorDesk runs Python. Here is the Python for what it uses:{}", lines);
}

} // namespace

void explainUnparsedCSharp(Error& error, std::string_view source) {
    constexpr std::size_t mostBytesRead = 50'000;
    const std::string code = codeOnly(source.substr(0, mostBytesRead));
    const auto givesItAway = [&](const CSharpSpelling& one) {
        return isTelltale(one) && !endsOfSign(code, one.sign).empty();
    };
    if (hasCSharpDeclaration(code) || hasCSharpNamedArgument(code) || hasCSharpRange(code) ||
        std::ranges::any_of(csharpSpellings(), givesItAway)) {
        error.hint = pythonEquivalents(code);
    }
}

void explainCSharpName(Error& error) {
    if (error.trace.empty() || (error.className != "NameError" && error.className != "AttributeError")) {
        return;
    }
    const SourcePlace& place = error.trace.front();
    const std::string code = codeOnly(place.lineText);
    for (const CSharpSpelling& spelling : csharpSpellings()) {
        for (const std::size_t end :
             isTelltale(spelling) ? endsOfSign(code, spelling.sign) : std::vector<std::size_t>()) {
            if (end - spelling.sign.size() <= place.end && place.end <= end) {
                error.hint = pythonEquivalents(code);
            }
        }
    }
}

} // namespace td::script
