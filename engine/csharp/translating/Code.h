#pragma once

#include "engine/csharp/syntax/Tree.h"

#include <limits>
#include <map>
#include <memory>

namespace td::csharp {

// Python's, the loosest first.
enum class Precedence : std::uint8_t {
    Lambda,
    Choice,
    Or,
    And,
    Not,
    Compare,
    BitOr,
    BitXor,
    BitAnd,
    Shift,
    Sum,
    Product,
    Sign,
    Atom
};

// What working out an expression depends on or does, which says whether it may be moved, repeated or left out.
enum class Effect : std::uint8_t {
    Constant,
    Local, // it reads variables that only the code in sight changes
    Reads, // it reads what a call might change
    Acts,
};

// What is known of a number. Where it cannot overflow or be negative, plain Python means the same as the C#.
struct Bounds {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    bool isWithin(const Bounds& outer) const { return low >= outer.low && high <= outer.high; }
};

// A piece of Python, and its type in C#.
struct Code {
    std::string text; // with the marks of `marked`
    Type type;
    Precedence precedence = Precedence::Atom;
    Effect effect = Effect::Constant;
    Bounds bounds;
    bool isLiteral = false; // a constant to the C# compiler

    // The same value before it was wrapped to its type's size, or rounded to a float.
    std::shared_ptr<const Code> exact;
    // "y for x in items", if that gives the items of this sequence, or "y" if this is the lambda `x => y`.
    std::string inlined;
    std::string inlinedParameter;
    // The statement that assigns it, with valuePlace for the value. Empty if there is none.
    std::string setter;
    bool isListed = false;     // this sequence is an array or a list
    bool takesNumbers = false; // it is cells of a tensor
    bool mayResize = false;    // assigning it may add to a dictionary

    // In brackets, if it binds more loosely than that.
    std::string at(Precedence wanted) const { return precedence < wanted ? "(" + text + ")" : text; }
    std::string atom() const { return at(Precedence::Atom); }
};

constexpr const char* valuePlace = "\x04";

// Marks are control characters round a piece of Python that say where its C# lies. They become the source map.
std::string marked(const std::string& text, Span span);
std::string unmarked(std::string_view text);
// Appends the text without its marks, and a link for each pair of them.
void appendUnmarked(std::string& python, std::string_view text, std::vector<SourceMap::Link>& links);

std::string stringLiteral(std::string_view value);
bool isPlainName(std::string_view python);
// With an underscore added to Python's keywords, and for a variable also to the names that translations use.
std::string memberName(const std::string& name);
std::string variableName(const std::string& name);

using Bindings = std::map<std::string, Type, std::less<>>;

Type arrayOf(Type item, int rank = 1);
Type substituted(const Type& type, const Bindings& bindings);
// Labels and `?` aside.
bool isSame(const Type& first, const Type& second);
bool isInteger(const Type& type); // char too
bool isReal(const Type& type);
bool isNumeric(const Type& type);
bool isDelegate(const Type& type); // a Func, whose last argument is its result, which may be void
// Whether C# converts the one number to the other unasked.
bool widens(const Type& from, const Type& to);
// In which an operator works on the two.
Type promoted(const Type& left, const Type& right);
Bounds boundsOf(const Type& type);
// Those of the code and those of its type.
Bounds boundsOf(const Code& code);

} // namespace td::csharp
