#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace td::csharp {

// What is known of a Python value before it exists, which is what C# must be told.
struct ValueType {
    // As C# writes it, such as "long" or "Tensor", or one of the kinds below. Empty if it is not known.
    std::string name;
    std::vector<ValueType> items = {};    // of a collection or a tuple; a function's result, then its parameters
    std::vector<std::string> fields = {}; // the names in a tuple, or the dotted name of a place
    std::string dtype = {};               // of a tensor; empty if it is not known
    int rank = -1;
    bool isNumPy = false;   // a tensor that stands in for an array, and so must not be computed with
    bool isNatural = false; // a whole number that is never negative, so C# divides it as Python does

    static constexpr const char* array = "[]";
    static constexpr const char* list = "List";
    static constexpr const char* sequence = "IEnumerable";
    static constexpr const char* dictionary = "Dictionary"; // from text to its one kind of item
    static constexpr const char* tuple = "()";
    static constexpr const char* function = "def";
    static constexpr const char* place = "import"; // a module, or a function of one
    static constexpr const char* model = "Module<Tensor, Tensor>";

    static ValueType tensor(std::string dtype = {}, int rank = -1) {
        return {"Tensor", {}, {}, std::move(dtype), rank};
    }
    static ValueType arrayOf(ValueType item) { return {array, {std::move(item)}}; }
    // From C#: "long[]", "(Tensor Values, Tensor Indices)".
    static ValueType parsed(std::string_view text);

    bool isTensor() const { return name == "Tensor" || name == "Parameter"; }
    bool isWhole() const;
    bool isNumber() const { return isWhole() || name == "float" || name == "double"; }
    bool isCollection() const { return name == array || name == list || name == sequence; }
    bool hasFractions() const { return dtype.find("float") != std::string::npos; }
    // Whether the table of names derives it from `base`, or it is that.
    bool derivesFrom(std::string_view base) const;
    std::string spelled() const;

    friend bool operator==(const ValueType&, const ValueType&) = default;
};

// The type of a variable that can hold both, with only the facts that both have.
std::optional<ValueType> commonType(const ValueType& one, const ValueType& other);

// "float" for "float32"; empty for a dtype whose cells C# has no plain word for.
std::string cellTypeOf(std::string_view dtype);

} // namespace td::csharp
