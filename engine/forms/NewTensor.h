#pragma once

#include "engine/session/Snapshots.h"
#include "engine/tensor/DType.h"
#include "engine/tensor/Device.h"

#include <map>

// The New tensor form without its widgets: what it asks for, and the framework code that it writes.
namespace td::forms {

class RecipeReader;

struct RecipeField {
    std::string key;
    Text label;
    std::string example; // text is typed in as many lines as this suggests
    std::vector<std::string> choices = {};
    bool (*offers)(const VariableSummary& variable) = nullptr; // for a field that names a variable
};

// One way to make a tensor.
struct Recipe {
    std::string name; // as PyTorch calls it
    Text label;
    Text help;
    std::vector<RecipeField> fields;
    bool isRandom = false;
    std::string (*write)(RecipeReader& reader) = nullptr; // the expression
};

const std::vector<Recipe>& recipes();

// The form as it is filled in.
struct TensorOrder {
    std::string recipe;
    Dialect dialect = Dialect::Torch; // a `like` tensor's own dialect overrules it
    std::string name;
    std::map<std::string, std::string> fields; // as typed; a missing one takes its example
    std::optional<DType> dtype;
    std::string seed; // empty leaves the generator as it is
    bool trainable = false;
    Device device; // a `like` form leaves the device to its operand
};

struct TensorCode {
    std::string code;
    std::string name;
    double elementCount = 0;
};

// Throws an Error whose `operation` is the key of the field at fault, "name" and "seed" included.
TensorCode writeTensorCode(const TensorOrder& order, const std::vector<VariableSummary>& variables);

// The first of a, b, c, ..., a2, b2, ... that no variable has.
std::string unusedName(const std::vector<VariableSummary>& variables);

} // namespace td::forms
