#pragma once

#include "engine/training/RunQueries.h"

// What both classifiers tell the window.
namespace td {

// What a classifier makes of one image.
struct DigitReading {
    int label = 0;
    std::vector<double> shares; // for each label: a network's probability, or the share of the neighbours' votes
};

// A classifier's answers for the first test images.
struct Verdicts {
    std::vector<std::int64_t> actual;
    std::vector<std::int64_t> predicted;
    std::vector<std::int64_t> nearest; // rows of the known images; empty for a network

    friend bool operator==(const Verdicts&, const Verdicts&) = default;
};

// Of the variables that hold the true and the predicted labels, each a list, an array or a tensor.
Verdicts verdictsOf(Workspace& workspace, const char* actual, const char* predicted, const char* nearest = nullptr);

// Row by true label, column by predicted label. Labels outside `classes` are left out.
std::vector<std::int64_t> confusionOf(const Verdicts& verdicts, int classes);

} // namespace td
