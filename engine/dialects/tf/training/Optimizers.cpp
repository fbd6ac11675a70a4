#include "engine/nn/Optimizers.h"
#include "engine/autograd/Mode.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/graph/Graph.h"
#include "engine/dialects/tf/tracing/Tracing.h"
#include "engine/dialects/tf/training/GatheredRows.h"
#include "engine/dialects/tf/training/MissingGradients.h"
#include "engine/dialects/tf/training/Training.h"
#include "engine/dialects/tf/training/Variable.h"
#include "engine/ops/pointwise/Operators.h"

#include <algorithm>

namespace td::tf {
namespace {

struct OptimizerNames final : Counted {
    // "sgd", then "sgd_1" and so on.
    std::string next(const Type& type) {
        std::string name = type.name();
        std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
        const int earlier = uses.edit(*this)[name]++;
        return earlier == 0 ? name : name + "_" + std::to_string(earlier);
    }

    Journaled<std::map<std::string, int>> uses;
};

// Keras's optimizers and those of tf.compat.v1.train.
class Optimizer final : public script::Object {
public:
    static const Type scriptType;

    Optimizer(const Type& type, const Value& learningRate) : Object(type) {
        if (Tracing* tracing = Tracing::current()) {
            tracing->noteNewVariable();
        }
        const EagerScope eager;
        const std::string name = stateOf<OptimizerNames>().next(type);
        rate = learningRate.as<Node>()
                   ? learningRate
                   : makeVariable(toDense(script::toDouble(learningRate)), name + "/learning_rate", false);
        steps = makeVariable(ops::zeros({}, DType::Int64), name + "/iteration", false);
    }

    // After the settings, for each Variable: its values, its velocity, and Adam's count and two means.
    script::Recipe recipe() const override {
        const auto part = [](const Tensor& tensor) { return tensor ? wrap(tensor) : Value(); };
        const nn::AdamOptions options = adam.value_or(nn::AdamOptions());
        Values parts{type(),           rate,          steps,         momentum,       nesterov,
                     adam.has_value(), options.beta1, options.beta2, options.epsilon};
        for (const auto& [body, slot] : *slots_) {
            parts.insert(parts.end(), {makeEager({slot.variable}), part(slot.velocity), slot.adam.steps,
                                       part(slot.adam.mean), part(slot.adam.meanSquare)});
        }
        return {"tf.optimizer", std::move(parts)};
    }
    static Value remake(const script::RecipeParts& parts);

    // `pairs` holds a gradient, then its Variable, and so on.
    void apply(const Values& pairs, double stepSize) {
        const autograd::Unrecorded unrecorded;
        for (std::size_t next = 0; next < pairs.size(); next += 2) {
            const Eager& variable = eagerVariableIn(pairs[next + 1]);
            const Tensor& values = variable.dense.tensor;
            const Tensor gradient = toDenseOfType(pairs[next], variable.dense.type()).tensor;
            if (!(gradient.shape() == values.shape()) || !isFloating(values.dtype())) {
                throw invalidArgument("a gradient must hold floats, in the shape of its Variable.")
                    .withOperands(operandsOf({gradient, values}));
            }
            update(values, ops::toDevice(gradient, values.device()), stepSize,
                   adam ? summedSquaresOfRows(pairs[next]) : Tensor());
        }
        const Tensor& count = eagerIn(steps)->dense.tensor;
        count.rebind(count + 1);
    }

    // For tracing: true once, at the step in which Keras makes its Variables for momentum.
    bool makesState() {
        return (adam || momentum != 0) && slots_->empty() && !std::exchange(isTraced_.edit(*this), true);
    }

    Value rate; // a Variable, or a node of a graph
    Value steps;
    std::optional<nn::AdamOptions> adam;
    double momentum = 0;
    bool nesterov = false;

private:
    struct Slot {
        Tensor variable; // keeps its address taken
        Tensor velocity;
        nn::AdamState adam;
    };

    void update(const Tensor& variable, const Tensor& gradient, double stepSize, const Tensor& squares) {
        if (!adam && momentum == 0) {
            return variable.rebind(variable - gradient * stepSize);
        }
        Slot& slot = slots_.edit(*this)[variable.body()];
        slot.variable = variable;
        if (!adam) {
            const Tensor step = gradient * stepSize;
            slot.velocity = slot.velocity ? slot.velocity * momentum - step : -step;
            return variable.rebind(variable + (nesterov ? slot.velocity * momentum - step : slot.velocity));
        }
        // The step is made in place, which no other tensor may see.
        if (variable.storage().referenceCount() > 1 || !variable.isContiguous()) {
            variable.rebind(ops::clone(ops::contiguous(variable)));
        }
        if (squares && adam->beta2 > 0) { // so that the step adds these instead of the gradient's square
            const Tensor excess = (squares - gradient * gradient) * ((1 - adam->beta2) / adam->beta2);
            slot.adam.meanSquare = slot.adam.meanSquare ? slot.adam.meanSquare + excess : excess;
        }
        slot.adam.steps = eagerIn(steps)->dense.tensor.item().toInteger(); // also those that skipped this Variable
        nn::AdamOptions options = *adam;
        options.rate = stepSize;
        nn::adamStep(variable, gradient, slot.adam, options);
    }

    Journaled<std::map<const TensorBody*, Slot>> slots_;
    Journaled<bool> isTraced_;
};

Value Optimizer::remake(const script::RecipeParts& parts) {
    const auto tensorAt = [&](std::size_t position) {
        script::RecipeParts::require(eagerIn(parts[position]) && !eagerIn(parts[position])->dense.isText);
        return eagerIn(parts[position])->dense.tensor;
    };
    const Type& type = parts.object<Type>(0);
    script::RecipeParts::require(type.base() == &scriptType && tensorAt(1).rank() == 0 && tensorAt(2).rank() == 0);
    const auto optimizer = makeRef<Optimizer>(type, 0.0);
    optimizer->rate = parts[1];
    optimizer->steps = parts[2];
    optimizer->momentum = parts.real(3);
    optimizer->nesterov = parts.flag(4);
    if (parts.flag(5)) {
        optimizer->adam = {
            .beta1 = parts.real(6), .beta2 = parts.real(7), .epsilon = parts.real(8), .kerasEpsilon = true};
    }
    for (std::size_t at = 9; at < parts.size(); at += 5) {
        const Tensor variable = tensorAt(at);
        const auto stateAt = [&](std::size_t position, bool isUsed) {
            const Tensor state = isUsed ? tensorAt(position) : Tensor();
            script::RecipeParts::require(!state || (state.shape() == variable.shape() &&
                                                    state.dtype() == variable.dtype() && state.isContiguous()));
            return state;
        };
        const bool hasMeans = !parts[at + 3].isNone();
        optimizer->slots_.edit(*optimizer)[variable.body()] = {
            variable,
            stateAt(at + 1, !parts[at + 1].isNone()),
            {parts.integer(at + 2, 0, INT64_MAX / 2), stateAt(at + 3, hasMeans), stateAt(at + 4, hasMeans)}};
    }
    return optimizer;
}

const script::Maker optimizerMaker{"tf.optimizer", Optimizer::remake};

// Without the pairs whose gradient is None.
Values flattenedPairs(const Value& pairs) {
    Values flat;
    Values firstMissing;
    for (const Value& pair : script::collect(pairs)) {
        const Values both = script::collect(pair);
        if (both.size() != 2) {
            throw Error("ValueError", "expected pairs of a gradient and its Variable.")
                .withHint("Pass zip(gradients, variables).");
        }
        if (!both[0].isNone()) {
            flat.insert(flat.end(), both.begin(), both.end());
        } else if (firstMissing.empty()) {
            firstMissing = both;
        }
    }
    if (flat.empty()) {
        throw Error("ValueError", "no Variable has a gradient.")
            .withHint(firstMissing.empty() ? Text("There are no pairs. A zip can be read only once.")
                                           : missingGradientHint(firstMissing[0]));
    }
    if (!firstMissing.empty()) {
        warnOfMissingGradient(firstMissing[0], firstMissing[1]);
    }
    return flat;
}

Value applyPairs(Optimizer& optimizer, const Value& pairs) {
    const Values flat = flattenedPairs(pairs);
    if (!isBuildingGraph()) {
        optimizer.apply(flat, script::toDouble(optimizer.rate));
        return optimizer.steps;
    }
    if (Tracing* tracing = Tracing::current(); tracing && optimizer.makesState()) {
        tracing->noteNewVariable();
    }
    const Value step = Catalog::find("internal.apply_gradients")(
        {optimizer, optimizer.rate, makeTuple(flat), optimizer.adam ? "Adam" : "GradientDescent"});
    return Tracing::current() ? optimizer.steps : step;
}

Value zipped(const Values& gradients, const Values& variables) {
    if (gradients.size() != variables.size()) {
        throw Error("ValueError", Text("there are {} gradients for {} Variables.", gradients.size(), variables.size()));
    }
    Values pairs;
    for (const Value& gradient : gradients) {
        pairs.push_back(makeTuple({gradient, variables[pairs.size()]}));
    }
    return makeList(std::move(pairs));
}

Value gradientPairs(Call& c) {
    Values variables = c.has("var_list") ? script::collect(c["var_list"]) : Values();
    for (const Ref<Node>& variable : defaultGraph().variables()) {
        if (!c.has("var_list") && variable->trainable) {
            variables.push_back(variable);
        }
    }
    return zipped(symbolicGradients(c["loss"], makeList(variables)), variables);
}

Value setRate(Call& c) {
    return script::callMethod(c.self<Optimizer>().rate, "assign", {c[1]});
}

void defineOptimizerBase(TypeBuilder& type) {
    type.method(
        "apply_gradients", "self, grads_and_vars", [](Call& c) { return applyPairs(c.self<Optimizer>(), c[1]); },
        "Takes one step: moves each Variable against its gradient.");
}

void addKerasMembers(TypeBuilder& type) {
    type.method(
        "apply", "self, grads, trainable_variables",
        [](Call& c) -> Value {
            applyPairs(c.self<Optimizer>(), zipped(script::collect(c[1]), script::collect(c[2])));
            return {};
        },
        "As apply_gradients, from two lists.");
    type.property("learning_rate", [](Call& c) { return c.self<Optimizer>().rate; }, setRate, "The size of a step.");
    type.property(
        "iterations", [](Call& c) { return c.self<Optimizer>().steps; }, {}, "How many steps have been taken.");
    type.misspelling("minimize", "Find the gradients with tf.GradientTape, then call apply_gradients.");
    type.lacks("build variables get_config");
}

void addGraphOptimizerMembers(TypeBuilder& type) {
    type.method("compute_gradients", "self, loss, var_list=None", gradientPairs,
                "Pairs of a gradient and its Variable.");
    type.method(
        "minimize", "self, loss, !global_step=None, var_list=None",
        [](Call& c) { return applyPairs(c.self<Optimizer>(), gradientPairs(c)); },
        "An operation that takes one step towards a lower loss.");
}

Value makeDescent(const Type& type, const Call& c, double momentum, bool nesterov) {
    if (!(momentum >= 0 && momentum <= 1)) {
        throw Error("ValueError", Text("momentum must be between 0 and 1, not {}.", momentum));
    }
    const auto optimizer = makeRef<Optimizer>(type, c[0]);
    optimizer->momentum = momentum;
    optimizer->nesterov = nesterov;
    return optimizer;
}

Value makeAdam(const Type& type, const Call& c) {
    const auto optimizer = makeRef<Optimizer>(type, c[0]);
    optimizer->adam = {.beta1 = c.real(1), .beta2 = c.real(2), .epsilon = c.real(3), .kerasEpsilon = true};
    return optimizer;
}

constexpr const char* descentHelp = "Gradient descent: each step subtracts the gradient times the learning rate.";
constexpr const char* adamHelp = "Gradient descent that scales each Variable's steps by its recent gradients.";
constexpr const char* otherKerasOptions =
    ", !weight_decay=None, !clipnorm=None, !clipvalue=None, !global_clipnorm=None";

const Type kerasDescentType{"keras.src.optimizers.sgd.SGD",
                            [](TypeBuilder& type) {
                                type.constructor(
                                    std::string("learning_rate=0.01, momentum=0.0, nesterov=False") + otherKerasOptions,
                                    [](Call& c) { return makeDescent(kerasDescentType, c, c.real(1), c.boolean(2)); },
                                    descentHelp);
                                addKerasMembers(type);
                            },
                            &Optimizer::scriptType};

const Type kerasAdamType{
    "keras.src.optimizers.adam.Adam",
    [](TypeBuilder& type) {
        type.constructor(
            std::string("learning_rate=0.001, beta_1=0.9, beta_2=0.999, epsilon=1e-07, !amsgrad=False") +
                otherKerasOptions,
            [](Call& c) { return makeAdam(kerasAdamType, c); }, adamHelp);
        addKerasMembers(type);
    },
    &Optimizer::scriptType};

const Type graphDescentType{"tensorflow.python.training.gradient_descent.GradientDescentOptimizer",
                            [](TypeBuilder& type) {
                                type.constructor(
                                    "learning_rate", [](Call& c) { return makeDescent(graphDescentType, c, 0, false); },
                                    descentHelp);
                                addGraphOptimizerMembers(type);
                            },
                            &Optimizer::scriptType};

const Type graphAdamType{"tensorflow.python.training.adam.AdamOptimizer",
                         [](TypeBuilder& type) {
                             type.constructor(
                                 "learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-08",
                                 [](Call& c) { return makeAdam(graphAdamType, c); }, adamHelp);
                             addGraphOptimizerMembers(type);
                         },
                         &Optimizer::scriptType};

} // namespace

const Type Optimizer::scriptType{"keras.src.optimizers.optimizer.Optimizer", defineOptimizerBase};

void addOptimizerSteps(Catalog& catalog) {
    catalog
        .add("internal.apply_gradients", "optimizer, rate, pairs", "", 0,
             [](Inputs& in) -> Value {
                 const Values& pairs = in.call.object<script::Tuple>("pairs").items();
                 script::RecipeParts::require(pairs.size() % 2 == 0);
                 in.call.object<Optimizer>(0).apply(pairs, in.call.real("rate"));
                 return {};
             })
        .with(Operation::NoGradient)
        .with(Operation::Action);
}

void defineOptimizers(ModuleBuilder& module) {
    module.type(kerasDescentType);
    module.type(kerasAdamType);
    module.lacks("Adadelta Adafactor Adagrad Adamax AdamW Ftrl Lamb Lion Nadam Optimizer RMSprop legacy schedules get");
}

void defineTrain(ModuleBuilder& module) {
    module.type(graphDescentType);
    module.type(graphAdamType);
    module.lacks("AdadeltaOptimizer AdagradOptimizer MomentumOptimizer RMSPropOptimizer Saver Checkpoint "
                 "exponential_decay get_or_create_global_step");
}

} // namespace td::tf
