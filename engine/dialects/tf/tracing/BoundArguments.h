#pragma once

#include "engine/dialects/tf/core/Script.h"

namespace td::tf {

// A call's arguments in one spelling, whichever were given by keyword or left at their defaults.
struct BoundArguments {
    std::string nameOf(std::size_t position) const;
    // A tuple of the values, then the keywords.
    Value packed() const;

    Values values;
    std::vector<script::Name> keywords;
    std::span<const script::Name> parameters; // the names of the leading values, as far as they are known
    bool hasReceiver = false;
};

BoundArguments boundArguments(const Value& callable, const script::Arguments& arguments);

// An argument as an input_signature wants it: Python data becomes a tensor of the stated dtype.
Value convertedFor(const Value& wanted, const Value& argument);

} // namespace td::tf
