#pragma once

#include "engine/lessons/Answer.h"

// The part `expected`, by which a student copy checks an exercise without its solution.
namespace td {

class Marker;

// Hand-ins are marked on other inputs, so these results are worth nothing to copy.
constexpr std::uint32_t seedOfStudentCopies = 1;

struct Expected {
    std::vector<WantedResults> trials;
    bool isPartial = false; // an answer that agrees with it may still be wrong
};

// A result that is the same on every input would be the answer itself, so only its form is written.
std::string writeExpected(Marker& marker, bool hasCheck);
Expected readExpected(const std::string& text, const std::string& fileName);

} // namespace td
