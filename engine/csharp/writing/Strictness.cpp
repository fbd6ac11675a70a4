#include "engine/csharp/writing/Strictness.h"

#include "engine/script/values/text/Spelling.h"

#include <algorithm>
#include <span>

namespace td::csharp::writing {
namespace {

struct Departure {
    std::string_view functions;
    std::string_view parameter;
    const char* value;
};

std::string lookUp(std::span<const Departure> departures, const NameRow& row, const NameParameter& parameter) {
    const auto found = std::ranges::find_if(departures, [&](const Departure& departure) {
        return departure.parameter == parameter.name && script::isAmong(row.name, departure.functions);
    });
    return found == departures.end() ? "" : found->value;
}

} // namespace

bool isInTorchSharp(const NameRow& row) {
    // As functions of torch, these are missing or name their parameters otherwise. The methods are sound.
    constexpr std::string_view onlyMethods =
        "addmv cumprod hsplit log_softmax masked_fill norm relu split std tensor_split var vsplit";
    return !(row.owner == "torch" && script::isAmong(row.name, onlyMethods)) &&
           !script::isAmong(row.owner + "." + row.name, "torch.linalg.matrix_power torch.special.log1p torch.fft.fft");
}

std::string strictTypeOf(const NameRow& row, const NameParameter& parameter) {
    constexpr Departure types[] = {
        {"mean", "dimensions", "long[]"},
        {"tile broadcast_to", "shape", "long[]"},
        {"amax amin", "dims", "long[]"},
        {"movedim moveaxis", "source", "long[]"},
        {"movedim moveaxis", "destination", "long[]"},
        {"LayerNorm", "normalized_shape", "long[]"},
        {"scatter scatter_ scatter_add scatter_add_", "src", "Tensor"},
        {"lerp lerp_", "weight", "Tensor"},
    };
    // A convolution takes a pair as a tuple, which is not written here.
    return row.name.starts_with("Conv") && parameter.type == "Sizes" ? "long" : lookUp(types, row, parameter);
}

std::string unspokenArgument(const NameRow& row, const NameParameter& parameter) {
    constexpr Departure defaults[] = {
        {"addcmul addcdiv", "value", "1"}, {"addmm", "beta", "1"},
        {"addmm index_add", "alpha", "1"}, {"elu celu", "alpha", "1.0"},
        {"kthvalue", "dim", "-1"},         {"bincount", "weights", "null"},
        {"AdamW", "weight_decay", "0.01"}, {"meshgrid", "indexing", "\"ij\""},
    };
    return lookUp(defaults, row, parameter);
}

} // namespace td::csharp::writing
