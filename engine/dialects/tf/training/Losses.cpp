#include "engine/nn/Losses.h"

#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/core/LabelHints.h"
#include "engine/dialects/tf/training/Keras.h"
#include "engine/ops/mistakes/MistakeDetector.h"
#include "engine/ops/pointwise/Operators.h"

#include <algorithm>

// tf.keras.losses: each function gives a loss for each sample, and each class reduces those to one.
namespace td::tf {
namespace {

constexpr double leastShare = 1e-7; // keeps logarithms finite

struct TruthAndPrediction {
    Tensor truth;
    Tensor prediction;
};

Tensor predictionOf(const Inputs& in) {
    return isFloating(in[0].dtype()) ? in[0] : ops::cast(in[0], DType::Float32);
}

Tensor trueValuesOf(const Inputs& in) {
    return ops::cast(in.tensor("y_true", takes::reals | takes::bools), predictionOf(in).dtype());
}

// Keras matches a column with a vector, instead of broadcasting the two to a square.
TruthAndPrediction inOneRank(const Inputs& in) {
    TruthAndPrediction both{trueValuesOf(in), predictionOf(in)};
    const bool truthIsLonger = both.truth.rank() > both.prediction.rank();
    Tensor& longer = truthIsLonger ? both.truth : both.prediction;
    Tensor& shorter = truthIsLonger ? both.prediction : both.truth;
    if (longer.rank() == shorter.rank() + 1 && longer.shape().back() == 1) {
        if (shorter.rank() == 1) {
            shorter = ops::unsqueeze(shorter, -1);
        } else {
            longer = ops::select(longer, -1, 0);
        }
    }
    return both;
}

Value meanSquaredError(Inputs& in) {
    const auto [truth, prediction] = inOneRank(in);
    return wrap(ops::mean(ops::square(truth - prediction), -1));
}

Value meanAbsoluteError(Inputs& in) {
    const auto [truth, prediction] = inOneRank(in);
    return wrap(ops::mean(ops::abs(truth - prediction), -1));
}

// Keras clips what it takes for probabilities, so raw scores give a wrong loss and no error.
void checkShares(const Tensor& shares) {
    constexpr std::int64_t mostCellsRead = 32;
    for (std::int64_t index = 0;
         ops::MistakeDetector::current() && shares.device().isCpu() && index < std::min(shares.count(), mostCellsRead);
         ++index) {
        if (shares.atFlat(index).toDouble() < -1e-3 || shares.atFlat(index).toDouble() > 1.001) {
            return ops::noteMistake(
                Mistake::Kind::WrongLossInput,
                Text("This loss takes probabilities, but some predictions are not between 0 and 1."),
                Text("For raw scores, add from_logits=True."));
        }
    }
}

// Checks a prediction that is no logit.
bool readsLogits(const Inputs& in) {
    const bool fromLogits = in.call.boolean("from_logits");
    if (!fromLogits) {
        checkShares(in[0]);
    }
    return fromLogits;
}

Tensor awayFromZeroAndOne(const Tensor& shares) {
    return ops::clamp(shares, leastShare, 1 - leastShare);
}

Value binaryCrossEntropyOfSamples(Inputs& in) {
    const auto [truth, prediction] = inOneRank(in);
    if (truth.shape() != prediction.shape()) {
        throw in.failure("y_true and y_pred must have one shape.", "ValueError");
    }
    const Tensor losses = readsLogits(in)
                              ? nn::binaryCrossEntropyWithLogits(prediction, truth, nn::LossReduction::None)
                              : nn::binaryCrossEntropy(awayFromZeroAndOne(prediction), truth, nn::LossReduction::None);
    return wrap(ops::mean(losses, -1));
}

Tensor logSharesOf(const Inputs& in) {
    const Tensor prediction = predictionOf(in);
    return readsLogits(in) ? ops::logSoftmax(prediction, -1)
                           : ops::log(awayFromZeroAndOne(prediction / ops::sum(prediction, -1, true)));
}

Value categoricalCrossEntropy(Inputs& in) {
    const Tensor truth = trueValuesOf(in);
    if (in[0].rank() > 1 && in[0].shape().back() == 1) {
        ops::noteWarning(Text("There is one prediction for each sample, so this loss is always 0."),
                         Text("Give the last layer one output for each class, or use binary_crossentropy."));
    }
    if (truth.shape() != in[0].shape()) {
        throw in.failure("y_true and y_pred must have one shape.", "ValueError")
            .withHint(
                in[0].rank() > 0 && truth.count() * in[0].shape().back() == in[0].count()
                    ? Text("For labels that are class numbers, use sparse_categorical_crossentropy.")
                    : batchHintOr(
                          in[0], truth,
                          Text(
                              "Both need a row for each sample, and a column for each class. The labels come first.")));
    }
    return wrap(-ops::sum(truth * logSharesOf(in), -1));
}

Value sparseCategoricalCrossEntropy(Inputs& in) {
    const Tensor labels = ops::cast(in.tensor("y_true", takes::reals), DType::Int64);
    const Tensor column = labels.rank() == in[0].rank() ? labels : ops::unsqueeze(labels, -1);
    if (in[0].rank() == 0 || column.rank() != in[0].rank() || column.shape().back() != 1 ||
        column.shape().slice(0, column.rank() - 1) != in[0].shape().slice(0, column.rank() - 1)) {
        throw in.failure("y_true must have one class number for each row of y_pred.", "ValueError")
            .withHint(
                labels.shape() == in[0].shape()
                    ? Text("For one-hot labels, use categorical_crossentropy.")
                    : batchHintOr(
                          in[0], labels,
                          Text(
                              "The labels come first, and the predictions second. Both must be of the same samples.")));
    }
    const Tensor logits = readsLogits(in) ? predictionOf(in) : ops::log(awayFromZeroAndOne(predictionOf(in)));
    return wrap(-ops::select(ops::gather(ops::logSoftmax(logits, -1), -1, column), -1, 0));
}

struct LossKind {
    const char* className;
    const char* name;
    const char* function;
    const char* otherPaths;
    bool takesLogits;
    Operation::Body body;
    const char* help;

    std::string path() const { return std::string("keras.losses.") + function; }
};

constexpr LossKind lossKinds[] = {{"MeanSquaredError", "mean_squared_error", "MSE", " keras.losses.mse", false,
                                   meanSquaredError, "The mean of the squared differences."},
                                  {"MeanAbsoluteError", "mean_absolute_error", "MAE", " keras.losses.mae", false,
                                   meanAbsoluteError, "The mean size of the differences."},
                                  {"BinaryCrossentropy", "binary_crossentropy", "binary_crossentropy", "", true,
                                   binaryCrossEntropyOfSamples, "The loss for labels of 0 or 1."},
                                  {"CategoricalCrossentropy", "categorical_crossentropy", "categorical_crossentropy",
                                   "", true, categoricalCrossEntropy, "The loss for one-hot labels."},
                                  {"SparseCategoricalCrossentropy", "sparse_categorical_crossentropy",
                                   "sparse_categorical_crossentropy", "", true, sparseCategoricalCrossEntropy,
                                   "The loss for labels that are class numbers."}};

constexpr std::pair<std::string_view, const char*> lossReducers[] = {
    {"none", "identity"}, {"sum", "reduce_sum"}, {"sum_over_batch_size", "reduce_mean"}, {"mean", "reduce_mean"}};

const std::deque<Type>& lossTypes();

class Loss final : public script::Object {
public:
    static const Type scriptType;

    Loss(std::size_t kind, std::size_t reduction, bool fromLogits, std::string name)
        : Object(lossTypes()[kind]), kind(kind), reduction(reduction), fromLogits(fromLogits), name(std::move(name)),
          function_(script::makeFunction(
              lossKinds[kind].className, "y_true, y_pred, !sample_weight=None",
              [&loss = Catalog::find(lossKinds[kind].path()), &reduce = Catalog::find(lossReducers[reduction].second),
               fromLogits](Call& c) { return reduce({fromLogits ? loss({c[0], c[1], true}) : loss({c[0], c[1]})}); })) {
    }

    bool isCallable() const override { return true; }
    Value call(const script::Arguments& arguments) override { return script::call(function_, arguments); }
    script::Recipe recipe() const override {
        return {"keras.loss", {lossKinds[kind].className, reduction, fromLogits, name}};
    }

    const std::size_t kind;
    const std::size_t reduction;
    const bool fromLogits;
    const std::string name;

private:
    Value function_;
};

const Type Loss::scriptType{
    "keras.src.losses.loss.Loss", [](TypeBuilder& type) {
        type.property("name", [](Call& c) -> Value { return c.self<Loss>().name; });
        type.property("reduction", [](Call& c) -> Value { return lossReducers[c.self<Loss>().reduction].first; });
        type.lacks("call get_config from_config");
    }};

void defineLoss(TypeBuilder& type, std::size_t index) {
    const LossKind& kind = lossKinds[index];
    type.constructor(
        fmt::format("{}reduction='sum_over_batch_size', name='{}'",
                    kind.takesLogits ? "from_logits=False, *, !label_smoothing=0.0, " : "", kind.name),
        [&kind, index](Call& c) -> Value {
            return makeRef<Loss>(
                index, c.has("reduction") ? c.choice("reduction", {"none", "sum", "sum_over_batch_size", "mean"}) : 0,
                kind.takesLogits && c.boolean("from_logits"), c.has("name") ? c.text("name") : kind.name);
        },
        kind.help);
    if (kind.takesLogits) {
        type.property("from_logits", [](Call& c) -> Value { return c.self<Loss>().fromLogits; });
    }
}

const std::deque<Type>& lossTypes() {
    static const std::deque<Type> types = [] {
        std::deque<Type> made;
        for (const LossKind& kind : lossKinds) {
            made.emplace_back(
                std::string("keras.src.losses.losses.") + kind.className,
                [index = made.size()](TypeBuilder& type) { defineLoss(type, index); }, &Loss::scriptType);
        }
        return made;
    }();
    return types;
}

Value remakeLoss(const script::RecipeParts& parts) {
    const auto* kind = std::ranges::find(lossKinds, parts.text(0), &LossKind::className);
    script::RecipeParts::require(kind != std::end(lossKinds));
    return makeRef<Loss>(kind - lossKinds, parts.integer(1, 0, std::ssize(lossReducers) - 1), parts.flag(2),
                         parts.text(3));
}

const script::Maker lossMaker{"keras.loss", remakeLoss};

} // namespace

void addLosses(Catalog& catalog) {
    for (const LossKind& kind : lossKinds) {
        catalog.add(kind.path() + kind.otherPaths,
                    kind.takesLogits ? "y_true, $y_pred, from_logits=False, !label_smoothing=0.0, !axis=-1"
                                     : "y_true, $y_pred",
                    kind.takesLogits ? "Neg" : "Mean", takes::reals, kind.body, kind.help);
    }
}

void defineLosses(ModuleBuilder& module) {
    Catalog::offer(module, "keras.losses");
    for (const Type& type : lossTypes()) {
        module.type(type);
    }
    module.lacks("CosineSimilarity Hinge Huber KLD KLDivergence LogCosh Loss MAPE MSLE Poisson Reduction "
                 "cosine_similarity hinge huber kld mape msle poisson");
}

} // namespace td::tf
