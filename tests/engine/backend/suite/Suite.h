#pragma once

#include "engine/backend/Backend.h"

#include <string>
#include <vector>

// The one suite that every backend passes. Expected values are worked out from the definitions, in plain loops.
namespace td::suite {

class Trial;

struct Case {
    const char* name;
    void (*run)(Trial&);
};

std::vector<Case> pointwiseCases();
std::vector<Case> foldCases();
std::vector<Case> indexingCases();
std::vector<Case> productCases();
std::vector<Case> windowCases();
std::vector<Case> allCases();

struct Outcome {
    std::string failure;  // empty if the case passed
    std::uint64_t digest; // of every value that was read back; all NaNs count as one
};

Outcome runCase(const Case& testCase, const backend::Backend& backend);

} // namespace td::suite
