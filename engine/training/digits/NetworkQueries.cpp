#include "engine/training/digits/NetworkQueries.h"

#include "engine/autograd/Mode.h"
#include "engine/ops/Ops.h"
#include "engine/training/digits/NetworkLayers.h"

#include <algorithm>
#include <cmath>

namespace td {
namespace {

constexpr std::int64_t mostLayerPictures = 128;
constexpr std::int64_t mostMatrixColumns = 512;
constexpr std::int64_t vectorRowLength = 32;

std::vector<std::int64_t> sizesFrom(const Tensor& tensor, int firstAxis) {
    std::vector<std::int64_t> sizes;
    for (int axis = firstAxis; tensor && axis < tensor.rank(); ++axis) {
        sizes.push_back(tensor.size(axis));
    }
    return sizes;
}

Tensor atMostAlong(const Tensor& tensor, int axis, std::int64_t most) {
    return ops::narrow(tensor, axis, 0, std::min(most, tensor.size(axis)));
}

// `planes` is pictures x rows x columns.
void shadePlanes(LayerPictures& layer, const Tensor& planes) {
    const Tensor host = ops::onHost(ops::cast(planes, DType::Float32));
    const std::span values(reinterpret_cast<const float*>(host.data()), host.count());
    for (const float value : values) {
        layer.limit = std::isfinite(value) ? std::max<double>(layer.limit, std::abs(value)) : layer.limit;
    }
    layer.rows = static_cast<int>(planes.size(1));
    layer.columns = static_cast<int>(planes.size(2));
    const std::size_t cells = static_cast<std::size_t>(layer.rows) * layer.columns;
    const double scale = layer.limit > 0 ? 127 / layer.limit : 0;
    for (std::size_t first = 0; first < values.size(); first += cells) {
        std::vector<std::uint8_t>& picture = layer.pictures.emplace_back();
        for (const float value : values.subspan(first, cells)) {
            const double away = std::isfinite(value) ? value * scale : 0;
            picture.push_back(static_cast<std::uint8_t>(LayerPictures::zeroShade + 0.5 + away));
        }
    }
}

// Each filter's kernels, one for each input channel, in a square with a gap between them.
Tensor filterMosaics(const Tensor& filters) {
    const std::int64_t count = filters.size(0);
    const auto side = static_cast<std::int64_t>(std::ceil(std::sqrt(static_cast<double>(filters.size(1)))));
    const std::int64_t height = filters.size(2) + 1;
    const std::int64_t width = filters.size(3) + 1;
    const Tensor padded = ops::pad(filters, {0, 0, 0, 0}, {0, side * side - filters.size(1), 1, 1});
    const Tensor tiles = ops::permute(ops::reshape(padded, {count, side, side, height, width}), {0, 1, 3, 2, 4});
    const Tensor mosaics = ops::reshape(tiles, {count, side * height, side * width});
    return atMostAlong(atMostAlong(mosaics, 1, side * height - 1), 2, side * width - 1);
}

void pictureWeight(LayerPictures& layer, const Tensor& weight) {
    Tensor shown = atMostAlong(weight, 0, mostLayerPictures);
    if (weight.rank() == 4) {
        layer.each = LayerPictures::Each::Filter;
        shadePlanes(layer, filterMosaics(shown));
    } else if (weight.size(1) == std::ssize(DigitPixels{}) && layer.layer == 0) {
        layer.each = LayerPictures::Each::Unit;
        shadePlanes(layer, ops::reshape(shown, {-1, digitSide, digitSide}));
    } else {
        layer.each = LayerPictures::Each::Matrix;
        shown = atMostAlong(shown, 1, mostMatrixColumns);
        shadePlanes(layer, ops::unsqueeze(shown, 0));
    }
    layer.isPartial = shown.count() < weight.count();
}

void pictureOutput(LayerPictures& layer, const Tensor& output) {
    if (output.rank() == 4) {
        layer.each = LayerPictures::Each::Channel;
        layer.isPartial = output.size(1) > mostLayerPictures;
        shadePlanes(layer, atMostAlong(ops::select(output, 0, 0), 0, mostLayerPictures));
        return;
    }
    const std::int64_t columns = std::min(vectorRowLength, output.count());
    const std::int64_t gap = (columns - output.count() % columns) % columns;
    layer.each = LayerPictures::Each::Vector;
    shadePlanes(layer, ops::reshape(ops::pad(ops::flatten(output), {0}, {gap}), {1, -1, columns}));
}

} // namespace

DigitReading readByNetwork(const Workspace& workspace, const DigitPixels& image) {
    const Tensor scores = ops::flatten(passThroughNetwork(workspace, image).back().output);
    DigitReading reading{0, ops::toDoubles(ops::softmax(scores, 0))};
    if (!std::ranges::all_of(reading.shares, [](double share) { return std::isfinite(share); })) {
        throw Error("ValueError", Text("the network's scores are not numbers any more."))
            .withHint(Text("Lower the learning rate and press Start."));
    }
    reading.label = static_cast<int>(std::ranges::max_element(reading.shares) - reading.shares.begin());
    return reading;
}

std::vector<LayerSummary> layersOfNetwork(const Workspace& workspace) {
    std::vector<LayerSummary> summaries;
    for (const NetworkLayer& layer : passThroughNetwork(workspace, {})) {
        const std::int64_t parameters =
            (layer.weight ? layer.weight.count() : 0) + (layer.bias ? layer.bias.count() : 0);
        summaries.push_back({layer.kind, sizesFrom(layer.output, 1), sizesFrom(layer.weight, 0), parameters});
        if (layer.isTransposed) {
            std::ranges::reverse(summaries.back().weight);
        }
    }
    return summaries;
}

std::vector<LayerPictures> weightPictures(const Workspace& workspace) {
    const std::vector<NetworkLayer> layers = passThroughNetwork(workspace, {});
    const autograd::Unrecorded unrecorded;
    std::vector<LayerPictures> all;
    for (int i = 0; i < std::ssize(layers); ++i) {
        if (const Tensor& weight = layers[i].weight; weight && (weight.rank() == 2 || weight.rank() == 4)) {
            pictureWeight(all.emplace_back(LayerPictures{i, layers[i].kind, sizesFrom(weight, 0)}), weight);
            if (layers[i].isTransposed) {
                std::ranges::reverse(all.back().shape);
            }
        }
    }
    return all;
}

std::vector<LayerPictures> activationPictures(const Workspace& workspace, const DigitPixels& image) {
    const std::vector<NetworkLayer> layers = passThroughNetwork(workspace, image);
    std::vector<LayerPictures> all;
    for (int i = 0; i < std::ssize(layers); ++i) {
        if (const Tensor& output = layers[i].output; output.count() > 0) {
            pictureOutput(all.emplace_back(LayerPictures{i, layers[i].kind, sizesFrom(output, 1)}), output);
        }
    }
    return all;
}

} // namespace td
