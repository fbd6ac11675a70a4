#pragma once

#include "engine/csharp/syntax/Tree.h"

#include <optional>

namespace td::csharp {

constexpr int deepestNesting = 100;

struct Token {
    enum class Kind : std::uint8_t {
        End,
        Word,     // a name or a keyword
        Verbatim, // @name
        Symbol,
        Number,
        String,
        Character,
        Opening, // $" - then Strings and holes, and Closing
        Hole,    // { - then the expression's tokens, and Format
        Format,
        Closing,
    };

    Kind kind = Kind::End;
    Span span;
    std::string text;        // of a literal, its value
    std::size_t partner = 0; // the ) of a (
    std::vector<std::string> comments;
    std::string remark;
};

struct Tokens {
    std::vector<Token> list;      // ends with End
    std::optional<Error> mistake; // why it ends early
    bool isUnfinished = false;    // the mistake is an open comment or string
};

Tokens tokensOf(const Source& source);

} // namespace td::csharp
