#include "engine/csharp/syntax/Tree.h"

#include "engine/base/TextPieces.h"

namespace td::csharp {

Source::Source(std::string_view text, std::string file) : file(std::move(file)) {
    constexpr std::size_t mostBytes = 1'000'000;
    if (text.size() > mostBytes) {
        throw Error("SyntaxError", Text("C# code may be at most {} MB long.", mostBytes / 1'000'000));
    }
    map.written =
        replacedAll(replacedAll(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0), "\r\n", "\n"), "\r", "\n");
}

Error Source::at(Span span, Error error) const {
    error.trace = {map.placeOf(span, file)};
    return error;
}

bool isOneOf(std::string_view word, std::string_view words) {
    for (std::size_t at = words.find(word); !word.empty() && at != std::string_view::npos;
         at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
            return word.find(' ') == std::string_view::npos;
        }
    }
    return false;
}

std::string spelled(const Type& type) {
    const std::string mark = type.isNullable ? "?" : "";
    if (type.isArray()) {
        std::string ranks;
        const Type* item = &type;
        for (; item->isArray(); item = item->arguments.data()) {
            ranks += "[" + std::string(item->rank - 1, ',') + "]";
        }
        return spelled(*item) + ranks + mark;
    }
    std::vector<std::string> parts;
    for (const Type& argument : type.arguments) {
        const bool isLabelled = parts.size() < type.labels.size() && !type.labels[parts.size()].empty();
        parts.push_back(spelled(argument) + (isLabelled ? " " + type.labels[parts.size()] : ""));
    }
    if (type == "()") {
        return "(" + joined(parts, ", ") + ")" + mark;
    }
    return type.name + (parts.empty() ? "" : "<" + joined(parts, ", ") + ">") + mark;
}

} // namespace td::csharp
