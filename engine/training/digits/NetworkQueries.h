#pragma once

#include "engine/training/digits/Classifying.h"

// Questions about the network in the workspace. Each throws an Error if there is none.
namespace td {

DigitReading readByNetwork(const Workspace& workspace, const DigitPixels& image);

struct LayerSummary {
    std::string kind;
    std::vector<std::int64_t> output; // for one image
    std::vector<std::int64_t> weight; // as the script holds it; empty if the layer learns nothing
    std::int64_t parameters = 0;
};

std::vector<LayerSummary> layersOfNetwork(const Workspace& workspace);

// Some of one layer's numbers, as pictures of one size.
struct LayerPictures {
    enum class Each { Unit, Filter, Channel, Matrix, Vector }; // what one picture shows
    static constexpr std::uint8_t zeroShade = 128;

    int layer = 0;
    std::string kind;
    std::vector<std::int64_t> shape; // of all the numbers
    Each each = Each::Unit;
    bool isPartial = false; // there are too many to show
    int rows = 0;
    int columns = 0;
    double limit = 0; // shade 255 stands for this value, and shade 1 for its negative
    std::vector<std::vector<std::uint8_t>> pictures;
};

std::vector<LayerPictures> weightPictures(const Workspace& workspace);
std::vector<LayerPictures> activationPictures(const Workspace& workspace, const DigitPixels& image);

} // namespace td
