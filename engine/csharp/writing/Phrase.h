#pragma once

#include "engine/csharp/writing/ValueType.h"

#include <cstdint>
#include <limits>

namespace td::csharp::writing {

// How firmly C# holds an expression together, loosest first.
enum class Grip : std::uint8_t {
    Choice,
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Relation,
    Shift,
    Sum,
    Product,
    Sign,
    Whole
};

// An expression of C#.
struct Phrase {
    std::string code;
    ValueType type;
    Grip grip = Grip::Whole;

    // Its value, where that is known.
    std::optional<double> number = {};
    std::optional<double> imaginary = {};
    std::optional<bool> truth = {};
    std::optional<std::string> text = {};

    // A list or a tuple that is written out, and so can become whichever kind C# wants.
    bool isDisplay = false;
    bool spansLines = false;
    std::vector<Phrase> items = {};

    double most = std::numeric_limits<double>::infinity(); // of a whole number's size; see largestOf
    bool isFresh = false;                                  // an array that nothing else holds
    bool acts = false;                                     // it must not be worked out twice

    // In parentheses, if it holds together less firmly than `least`.
    std::string within(Grip least) const { return grip < least ? "(" + code + ")" : code; }
    // Followed by a member, such as ".Length".
    Phrase then(const std::string& member, ValueType result) const {
        return {within(Grip::Whole) + member, std::move(result)};
    }
    bool isPlace(std::string_view dotted) const { return type.name == ValueType::place && type.fields[0] == dotted; }
};

struct Argument {
    std::string keyword; // Python's; empty by position
    Phrase value;
    std::string comment = {}; // after it on its line
};

using Arguments = std::vector<Argument>;

// The size that a whole number cannot exceed. Python's do not wrap round, so this decides between int and long.
double largestOf(const Phrase& whole);

Phrase wholeNumber(std::int64_t number);
Phrase realNumber(double number);
Phrase truthValue(bool truth);
Phrase quotedText(const std::string& text);
Phrase placeNamed(const std::string& dotted);
// `text` between the quotes of a string.
std::string escaped(std::string_view text);
// With @ before a keyword of C#.
std::string identifier(const std::string& name);
// Each line but the first.
std::string indentedFurther(std::string_view code);

// `items` between `open` and `close`: on one line, or each on a line of its own.
std::string listed(const std::string& open, const std::vector<std::string>& items, const std::string& close,
                   bool breaks);

// A list or a tuple. Its code is empty if C# has no one type for its items.
Phrase displayOf(std::vector<Phrase> items, bool isTuple, bool spansLines);

// Code for the value as a `wanted`, if it can be one. `cost` grows with how far it had to be bent.
std::optional<std::string> converted(const Phrase& value, const ValueType& wanted, int& cost);
std::optional<std::string> converted(const Phrase& value, const ValueType& wanted);

// The argument of that keyword or position; null if it was not given.
const Phrase* argumentOf(const Arguments& arguments, std::string_view keyword, std::size_t position = SIZE_MAX);

// What is known of the tensors that PyTorch's function or method `name` gives. `arguments` start with the receiver.
void addTensorFacts(ValueType& result, const std::string& name, const Arguments& arguments);
// Of arithmetic on the two, of which one is a tensor.
ValueType promoted(const ValueType& left, const ValueType& right);

} // namespace td::csharp::writing
