#pragma once

#include "engine/dialects/common/Surroundings.h"

#include <set>

namespace td {

class DataSource;
class WorkspaceListener;

// Gives torchvision and Keras their data sets.
class ImageSetLoader {
public:
    // Unless the full set is at hand or was offered before, lets the listener offer to download it, and waits for the
    // outcome. The current interpreter answers questions meanwhile, and heeds Stop.
    void offerDownload(const DataSource& source, dialects::ImageSet wanted, WorkspaceListener& listener);

    // A split, and what to tell the learner if it is only the sample.
    static std::pair<dialects::LabelledImages, Text> load(DataSource& source, dialects::ImageSet wanted, bool training);

private:
    std::set<dialects::ImageSet> offered_;
};

} // namespace td
