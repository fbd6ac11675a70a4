#include "engine/training/playground/PlaneNetwork.h"

#include "engine/base/TextPieces.h"
#include "engine/training/experiments/Experiment.h"
#include "engine/training/playground/PlanePoints.h"

#include <algorithm>
#include <cmath>

namespace td {
namespace {

std::string asSubscript(int number) {
    constexpr const char* digits[] = {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
    return (number > 9 ? asSubscript(number / 10) : "") + digits[number % 10];
}

std::string signedTerm(double value, bool isFirst) {
    const double size = std::abs(value);
    const char* sign = value < 0 ? (isFirst ? "−" : " −\u00a0") : (isFirst ? "" : " +\u00a0");
    return sign + (size < 1e4 ? fmt::format("{:.2f}", size) : fmt::format("{:.3g}", size));
}

// Lambert's continued fraction, which is within 0.00001 and, unlike a call of std::tanh, is vectorised.
void applyTanh(std::vector<float>& values) {
    std::ranges::transform(values, values.begin(), [](float x) { return std::clamp(x, -6.3F, 6.3F); });
    std::ranges::transform(values, values.begin(), [](float x) {
        const float s = x * x;
        return x * (34459425.0F + s * (4729725 + s * (135135 + s * (990 + s)))) /
               (34459425.0F + s * (16216200 + s * (945945 + s * (13860 + s * 45))));
    });
}

} // namespace

std::span<const PlaneFeature> planeFeatures() {
    static constexpr PlaneFeature all[] = {{"x1", "x₁", [](float x1, float) { return x1; }},
                                           {"x2", "x₂", [](float, float x2) { return x2; }},
                                           {"x1x1", "x₁²", [](float x1, float) { return x1 * x1; }},
                                           {"x2x2", "x₂²", [](float, float x2) { return x2 * x2; }},
                                           {"x1x2", "x₁x₂", [](float x1, float x2) { return x1 * x2; }},
                                           {"sin_x1", "sin(x₁)", [](float x1, float) { return std::sin(x1); }},
                                           {"sin_x2", "sin(x₂)", [](float, float x2) { return std::sin(x2); }}};
    return all;
}

PlaneNetwork::PlaneNetwork(const RunRecipe& recipe)
    : activation_(recipe.settings.at("activation")), regresses_(regressesInPlane(recipe.settings)),
      classes_(std::stoi(recipe.settings.at("classes"))), hasRowPerInput_(recipe.dialect != Dialect::Torch) {
    for (const std::string_view key : wordsOf(recipe.settings.at("features"), ",")) {
        for (const PlaneFeature& feature : planeFeatures()) {
            if (key == feature.key && !(regresses_ && key.find("x2") != std::string_view::npos)) {
                features_.push_back(feature);
            }
        }
    }
    sizes_.push_back(static_cast<int>(features_.size()));
    for (const double neurons : numbersInSetting(recipe.settings.at("hidden"))) {
        sizes_.push_back(static_cast<int>(neurons));
    }
    sizes_.push_back(regresses_ || classes_ == 2 ? 1 : classes_);
    int count = 0;
    for (int column = 0; column < columns(); ++column) {
        starts_.push_back(count);
        count += column == 0 ? 0 : (sizeOf(column - 1) + 1) * sizeOf(column);
    }
    weights_.resize(static_cast<std::size_t>(count));
}

bool PlaneNetwork::setWeights(std::span<const double> weights) {
    if (weights.size() != weights_.size()) {
        return false;
    }
    weights_.assign(weights.begin(), weights.end());
    return true;
}

double PlaneNetwork::weight(Neuron neuron, int from) const {
    const int place =
        hasRowPerInput_ ? from * sizeOf(neuron.column) + neuron.row : neuron.row * sizeOf(neuron.column - 1) + from;
    return weights_[starts_[neuron.column] + place];
}

double PlaneNetwork::bias(Neuron neuron) const {
    return weights_[starts_[neuron.column] + sizeOf(neuron.column - 1) * sizeOf(neuron.column) + neuron.row];
}

void PlaneNetwork::activate(std::vector<float>& sums) const {
    if (activation_ == "tanh") {
        applyTanh(sums);
    } else if (activation_ == "sigmoid") {
        std::ranges::transform(sums, sums.begin(), [](float sum) { return sum / 2; });
        applyTanh(sums);
        std::ranges::transform(sums, sums.begin(), [](float value) { return (1 + value) / 2; });
    } else if (activation_ == "relu") {
        std::ranges::transform(sums, sums.begin(), [](float sum) { return std::max(sum, 0.0F); });
    }
}

NeuronValues PlaneNetwork::valuesAt(const std::vector<float>& x1, const std::vector<float>& x2) const {
    NeuronValues values(sizes_.size());
    for (const PlaneFeature& feature : features_) {
        std::ranges::transform(x1, x2, values[0].emplace_back(x1.size()).begin(), feature.of);
    }
    for (Neuron neuron{1, 0}; neuron.column < columns(); ++neuron.column) {
        for (neuron.row = 0; neuron.row < sizeOf(neuron.column); ++neuron.row) {
            std::vector<float> sums(x1.size(), static_cast<float>(bias(neuron)));
            for (int from = 0; const std::vector<float>& input : values[neuron.column - 1]) {
                const auto factor = static_cast<float>(weight(neuron, from++));
                std::ranges::transform(sums, input, sums.begin(),
                                       [factor](float sum, float value) { return sum + factor * value; });
            }
            if (!isOutput(neuron)) {
                activate(sums);
            }
            values[neuron.column].push_back(std::move(sums));
        }
    }
    return values;
}

std::string PlaneNetwork::nameOf(Neuron neuron) const {
    if (neuron.column == 0) {
        return features_[static_cast<std::size_t>(neuron.row)].formula;
    }
    if (isOutput(neuron)) {
        return regresses_ ? "y" : classes_ == 2 ? "p" : "s" + asSubscript(neuron.row);
    }
    return static_cast<char>('a' + neuron.column - 1) + asSubscript(neuron.row + 1);
}

std::string PlaneNetwork::formulaOf(Neuron neuron) const {
    if (neuron.column == 0) {
        return nameOf(neuron);
    }
    std::string sum;
    for (int from = 0; from < sizeOf(neuron.column - 1); ++from) {
        sum += signedTerm(weight(neuron, from), from == 0) + "·" + nameOf({neuron.column - 1, from});
    }
    sum += signedTerm(bias(neuron), false);
    const std::string function = !isOutput(neuron) ? activation_ : nameOf(neuron) == "p" ? "sigmoid" : "linear";
    return nameOf(neuron) + " = " + (function == "linear" ? sum : function + '(' + sum + ')');
}

} // namespace td
