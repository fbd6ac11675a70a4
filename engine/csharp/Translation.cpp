#include "engine/csharp/Translation.h"

#include "engine/csharp/syntax/Grammar.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

namespace td::csharp {

Translation translate(std::string_view source, const std::string& fileName, const Earlier& earlier) {
    const Source text(source, fileName);
    const Node program = Grammar(text).program();
    EarlierTrees trees{earlier};
    const Facts none;
    Translator first(text, trees, none);
    first.translate(program);
    std::ranges::sort(first.learned.changes);
    return Translator(text, trees, first.learned).translate(program);
}

Reading readAsCSharp(std::string_view source) {
    Reading reading;
    std::optional<Source> text;
    std::optional<Grammar> grammar;
    try {
        const Node program = grammar.emplace(text.emplace(source, "")).program();
        reading.isWhole = true;
        reading.endsAsStatement = !program.parts.empty() && program.parts.back().kind != Kind::Show;
    } catch (const Error& error) {
        reading.isUnfinished = grammar && grammar->isUnfinished();
        reading.lineReached = error.trace.empty() ? 0 : error.trace.front().line;
    }
    if (grammar && grammar->firstEnd() > 0) {
        // Counted again in `source`, which may have a byte-order mark and carriage returns.
        std::size_t at = source.starts_with("\xEF\xBB\xBF") ? 3 : 0;
        for (std::size_t count = 0; count < grammar->firstEnd(); ++count) {
            at += source.substr(at).starts_with("\r\n") ? 2 : 1;
        }
        reading.firstEnd = at;
    }
    return reading;
}

} // namespace td::csharp
