#pragma once

#include "engine/base/Text.h"
#include "engine/views/inspect/MemoryMap.h"

namespace td::inspect {

struct BitField {
    enum class Role { Sign, Exponent, Mantissa, Value };
    Role role;
    std::string digits; // the most significant first
};

// The bits of one number, and how they make its value.
struct NumberBits {
    std::vector<BitField> fields;
    Text reading;
};

// One, or for a complex cell the real part and then the imaginary.
std::vector<NumberBits> bitsOf(const StoredCell& cell, DType dtype);

} // namespace td::inspect
