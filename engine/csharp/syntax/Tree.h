#pragma once

#include "engine/base/SourceMap.h"

#include <string>
#include <vector>

namespace td::csharp {

using Span = SourceMap::Stretch;

struct Source {
    // Throws if the text is too long.
    Source(std::string_view text, std::string file);

    // The error, with its place.
    Error at(Span span, Error error) const;

    SourceMap map;
    std::string file;
};

struct Type {
    std::string name;                // without its namespace; "[]" for an array and "()" for a tuple
    std::vector<Type> arguments;     // an array's is its item, and a tuple's are its parts
    std::vector<std::string> labels; // of a tuple's parts
    int rank = 0;                    // of an array
    bool isNullable = false;

    bool operator==(std::string_view other) const { return name == other; }
    bool isArray() const { return rank > 0; }
};

// Each kind's comment lists its `parts`. What may be left out is Absent.
enum class Kind : std::uint8_t {
    Absent,
    List,
    Number,
    String,
    Character,
    Interpolated, // Strings and Holes
    Hole,         // value, alignment; `text` is the format
    Name,
    Member,     // owner
    Call,       // callee, arguments
    Index,      // owner, arguments
    NullGuard,  // owner, and the rest of a?.b with a Receiver for its owner
    Receiver,   //
    Group,      // in brackets
    Unary,      // operand
    Postfix,    // operand
    Binary,     // left, right
    Assign,     // target, value
    Choice,     // condition, first, second
    Cast,       // operand
    As,         // operand
    Is,         // operand, pattern
    Match,      // subject, Arms
    Arm,        // pattern, guard, result
    Range,      // start, end
    Lambda,     // List of Declared, body
    New,        // List of arguments, Braces
    NewArray,   // List of sizes, Braces
    Anonymous,  // labelled values
    Braces,     // items
    Collection, // items
    Spread,     // sequence
    Tuple,      // items
    Default,    //
    Throw,      // exception
    Declared,   // a variable or a parameter, and its first or default value if it has one
    Block,      // statements
    Variables,  // Declared
    Evaluate,   // expression
    Show,       // a last expression without a semicolon
    If,         // condition, then, otherwise
    While,      // condition, body
    Do,         // condition, body
    For,        // List of statements, condition, List of expressions, body
    Foreach,    // target, sequence, body
    Switch,     // subject, Sections
    Section,    // List of Arms, Block
    Break,
    Continue,
    Return,    // value
    Yield,     // value; none for `yield break`
    Try,       // Block, final Block, Catches
    Catch,     // Declared, guard, Block
    Using,     // Variables or an expression, body
    Method,    // List of Declared, body, a constructor's Call of base or this
    Property,  // getter, setter, first value; an automatic accessor is an empty List
    Class,     // List of bases (New), List of primary parameters, members
    Enum,      // Declared
    Delegate,  // List of Declared
    Directive, // `text` is the path, and `label` is "static" or an alias
};

// The bits of Node::modifiers.
constexpr unsigned Static = 1U << 0U;
constexpr unsigned Const = 1U << 1U;
constexpr unsigned Override = 1U << 2U;
constexpr unsigned Out = 1U << 3U;
constexpr unsigned Ref = 1U << 4U;
constexpr unsigned Params = 1U << 5U;
constexpr unsigned Extends = 1U << 6U; // a `this` parameter
constexpr unsigned Disposed = 1U << 7U;
constexpr unsigned Record = 1U << 8U;
constexpr unsigned Interface = 1U << 9U;
constexpr unsigned Abstract = 1U << 10U;
constexpr unsigned Public = 1U << 11U;

struct Node {
    Kind kind = Kind::Absent;
    Span span;
    std::string text; // a name, an operator or a literal's value
    std::vector<Node> parts;
    Type type;
    std::vector<Type> typeArguments; // or a declaration's type parameters
    std::string label;               // of a named argument
    unsigned modifiers = 0;
    std::vector<std::string> comments; // the lines before a statement
    std::string remark;                // the comment after it

    explicit operator bool() const { return kind != Kind::Absent; }
    const Node& operator[](std::size_t index) const { return parts[index]; }
    bool has(unsigned modifier) const { return (modifiers & modifier) != 0; }
    bool isName(std::string_view name) const { return kind == Kind::Name && text == name; }
};

// Whether `word` is one of the words between the spaces of `words`.
bool isOneOf(std::string_view word, std::string_view words);

// As C# writes it.
std::string spelled(const Type& type);

} // namespace td::csharp
