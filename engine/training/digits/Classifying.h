#pragma once

#include "engine/training/RunQueries.h"

// What both classifiers tell the window.
namespace td {

struct Experiment;

// What a classifier makes of one image.
struct DigitReading {
    int label = 0;
    std::vector<double> shares; // for each label: a network's probability, or the share of the neighbours' votes
};

// A classifier's answers for the first test images.
struct Verdicts {
    std::vector<std::int64_t> actual;
    std::vector<std::int64_t> predicted;
    std::vector<std::int64_t> nearest;        // rows of the known images; empty for a network
    std::array<std::uint64_t, 2> imagesKey{}; // changes whenever the test images do

    friend bool operator==(const Verdicts&, const Verdicts&) = default;
};

// As far as the experiment has tested.
Verdicts verdictsOf(const Workspace& workspace, const Experiment& experiment);

// Row by true label, column by predicted label. Labels outside `classes` are left out.
std::vector<std::int64_t> confusionOf(const Verdicts& verdicts, int classes);

} // namespace td
