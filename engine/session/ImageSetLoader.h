#pragma once

#include "engine/dialects/common/Surroundings.h"

namespace td {

class DataSource;

// A split for torchvision or Keras, and what to tell the learner if it is not the whole set that they asked for.
struct OfferedImages {
    dialects::LabelledImages split;
    Text notice;
};

OfferedImages offerImageSet(DataSource& source, dialects::ImageSet wanted, bool training);

} // namespace td
