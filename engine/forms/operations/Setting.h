#pragma once

#include "engine/forms/operations/Draft.h"

#include <span>

namespace td::forms {

// What is known while an operation's form is read, field by field.
struct Setting {
    std::string operation;
    Dialect dialect = Dialect::Torch;
    // The tensor whose shape and dtype the suggestions suit. Its name is code.
    VariableSummary subject;
    std::vector<VariableSummary> variables;   // with the members of tuples and lists; oldest first
    std::map<std::string, std::string> codes; // of the fields that have been read

    bool isTorch() const { return dialect == Dialect::Torch; }
    int rank() const { return static_cast<int>(subject.shape.size()); }
    bool hasFractions() const;
    // ", dtype=..." unless the subject's is `usual`, and PyTorch's ", device=..." unless it is on the CPU.
    std::string likeSubject(std::string_view usual) const;
    // "(2, 3)" or "[2, 3]"
    std::string listOf(const std::vector<std::string>& items) const;
    std::string listOf(std::span<const std::int64_t> numbers) const;
};

// A text for the field with which the operation is likely to work on the subject. For a tensor's field it may be code.
std::string suggestionFor(const FormField& field, const Setting& setting);

// The pattern with the fields' code in it.
std::string filledIn(const Spelling& spelling, const Setting& setting);

} // namespace td::forms
