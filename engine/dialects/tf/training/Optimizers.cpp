#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/graph/Graph.h"
#include "engine/dialects/tf/tracing/Tracing.h"
#include "engine/dialects/tf/training/MissingGradients.h"
#include "engine/dialects/tf/training/Optimizer.h"
#include "engine/dialects/tf/training/Training.h"

namespace td::tf {
namespace {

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
