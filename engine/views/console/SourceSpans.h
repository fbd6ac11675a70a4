#pragma once

#include "engine/session/Snapshots.h"

#include <string>
#include <string_view>
#include <vector>

// A forgiving reading of Python or C# that is still being typed. Nothing here fails, whatever the text.
namespace td::console {

struct Span {
    enum class Kind { Name, Call, Keyword, Number, String, Comment, Sign };
    Kind kind;
    std::string_view text; // part of the source
};

// The quotes that are open at the end of a piece of source. The last two are C#'s @" and /*.
enum class OpenQuote { None, Single, Double, TripleSingle, TripleDouble, Verbatim, Comment };

// Separated by spaces.
extern const std::string_view csharpKeywords;

// Everything but spaces. A Call is a name before "(", and a Sign is any other single character.
// `quote` says which string is open at the start, and then at the end.
std::vector<Span> spansOf(std::string_view source, OpenQuote& quote, CodeLanguage language = CodeLanguage::Python);
std::vector<Span> spansOf(std::string_view source, CodeLanguage language = CodeLanguage::Python);

} // namespace td::console
