#pragma once

#include "engine/forms/NewTensor.h"
#include "engine/forms/TypedValues.h"

namespace td::forms {

// Hands a recipe the checked fields of an order, and spells what all recipes share.
class RecipeReader {
public:
    RecipeReader(const Recipe& recipe, const TensorOrder& order, const std::vector<VariableSummary>& variables);

    // A field as it was typed.
    const std::string& typed(const std::string& key);

    // Each reads one field. Those that give a size count it into elementCount().
    std::string values();
    std::string like();
    std::string choice(const std::string& key);
    // The variable that a field names. Throws `otherwise` against the field if it offers no such one.
    const VariableSummary& variable(const std::string& key, Text otherwise);
    std::string shape();      // (2, 3) or [2, 3]
    std::string looseShape(); // 2, 3 where PyTorch takes the sizes one by one
    std::int64_t size(const std::string& key);
    std::int64_t whole(const std::string& key);
    TypedNumber number(const std::string& key);
    TypedNumber finite(const std::string& key);

    // Throws `message` against the field unless the condition holds.
    void require(bool holds, const std::string& key, Text message);

    void countElements(double count) { elementCount_ *= count; }
    double elementCount() const { return elementCount_; }

    // For what PyTorch lacks.
    void useTensorFlow() { dialect_ = Dialect::TensorFlow; }
    bool isTorch() const { return dialect_ == Dialect::Torch; }
    const TensorOrder& order() const { return order_; }
    std::string dtypeCode(DType dtype) const;

    // ", dtype=..." for the chosen dtype; `otherwise` is the code of the dtype to name when none is chosen.
    std::string dtypeArgument(const std::string& otherwise = {}) const;

    Device device() const { return device_; }
    // PyTorch's ", device=..."; empty on the CPU.
    std::string deviceArgument() const;

    // A call of a function of the framework's, with the chosen dtype and with PyTorch's device and requires_grad.
    std::string call(std::string_view function, const std::string& arguments) const;

    // Makes `value` a variable of its own before the tensor, under an unused name such as `stem`, and gives that name.
    std::string prepare(const std::string& stem, const std::string& value);
    const std::string& preparation() const { return preparation_; }

    // The field being read, which an Error thrown now is about.
    const std::string& currentKey() const { return currentKey_; }

private:
    const RecipeField& field(const std::string& key) const;
    std::string countedSizes(const std::vector<std::int64_t>& shape);

    const Recipe& recipe_;
    const TensorOrder& order_;
    const std::vector<VariableSummary>& variables_;
    Dialect dialect_;
    Device device_;
    std::string currentKey_;
    std::string preparation_;
    double elementCount_ = 1;
};

} // namespace td::forms
