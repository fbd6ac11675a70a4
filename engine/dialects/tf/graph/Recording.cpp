#include "engine/autograd/Tape.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/graph/Graph.h"
#include "engine/dialects/tf/graph/Session.h"
#include "engine/dialects/tf/graph/ShapeInference.h"
#include "engine/dialects/tf/tracing/Tracing.h"
#include "engine/dialects/tf/training/Variable.h"
#include "engine/script/run/Stager.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>
#include <unordered_set>

namespace td::tf {
namespace {

// A copy that later changes to the script's lists and arrays do not reach.
Value frozen(const script::ValueSpan& values) {
    return mapStructure(makeTuple(Values(values.begin(), values.end())), [](const Value& leaf) {
        script::requireUsable(leaf);
        const auto* array = leaf.as<numpy::Array>();
        return array ? numpy::makeArray(ops::clone(array->tensor())) : leaf;
    });
}

// An eager Variable that counts becomes a node, so that the samples do not rest on its present value.
Value withCountsRead(const Operation& operation, const Value& arguments) {
    if (!Tracing::current() || operation.has(Operation::Effect) || operation.has(Operation::Action) ||
        operation.path == "identity") {
        return arguments;
    }
    return mapStructure(arguments, [](const Value& leaf) {
        const Eager* eager = eagerIn(leaf);
        const bool counts = eager && eager->variable && eager->dense.tensor.rank() == 0 &&
                            (only(eager->dense.type()) & takes::indices) != 0;
        return counts ? Catalog::find("identity")({leaf, "ReadVariableOp"}) : leaf;
    });
}

Replay replayOf(const Operation& operation, const Value& arguments, std::span<const script::Name> keywords) {
    return [&operation, arguments, names = std::vector(keywords.begin(), keywords.end())](const auto& valueOf) {
        const Value replaced = mapStructure(arguments, [&](const Value& leaf) {
            const Node* node = leaf.as<Node>();
            return node ? valueOf(*node) : leaf;
        });
        return script::call(operation.function, script::Arguments{*sequenceItems(replaced), names});
    };
}

bool isSizedByValues(const Operation& operation, const Call& call) {
    if (operation.function.name() == "strided_slice" && call[1].as<Node>()) {
        return call[1].as<Node>()->elements == DType::Bool;
    }
    return operation.has(Operation::SizeFromValues) && (operation.function.name() != "where" || !call.has(1));
}

// One node for each of several results, which picks it from the list that `whole` computes.
Value partsOf(const Ref<Node>& whole, const Trial& trial) {
    const Values& first = *sequenceItems(trial.results[0]);
    const Values& second = *sequenceItems(trial.results[1]);
    if (first.size() != second.size()) {
        throw Error("ValueError", "the number of results depends on a size that is not known yet.");
    }
    Values parts;
    for (std::size_t index = 0; index < first.size(); ++index) {
        const auto part =
            makeRef<Node>(Node::Kind::Tensor, "", std::vector{whole}, [source = whole.get(), index](Run& run) {
                return script::getItem(run.valueOf(*source), index);
            });
        part->name = whole->name + ":" + std::to_string(index);
        part->variesWithFeeds = whole->variesWithFeeds;
        describeNode(*part, first[index], second[index], trial.knowledge);
        if (whole->operation && whole->operation->has(Operation::SizeFromValues) && index != 1) { // unique's idx
            forgetLength(*part);
        }
        parts.push_back(part);
    }
    return sequenceLike(trial.results[0], std::move(parts));
}

// A call whose result is its own argument, or that Keras makes otherwise in a graph; absent for any other.
Value shortCutFor(const Operation& operation, Call& call) {
    if (const Node* node = call[0].as<Node>()) {
        if (operation.path == "constant") {
            throw Error("TypeError", "tf.constant needs values, and a graph's tensor has none yet.")
                .withHint("Use tf.convert_to_tensor or tf.identity.");
        }
        if (operation.path == "convert_to_tensor" && node->kind == Node::Kind::Tensor &&
            readType(call["dtype"]).value_or(node->elements) == node->elements) {
            return call[0];
        }
    }
    const Node* shares = operation.path.ends_with("crossentropy") ? call["y_pred"].as<Node>() : nullptr;
    const std::string_view maker = operation.path.ends_with("binary_crossentropy") ? "Sigmoid" : "Softmax";
    if (shares && shares->operation && shares->operation->nodeName == maker &&
        sequenceItems(shares->arguments)->size() == 1) {
        return operation({call["y_true"], script::getItem(shares->arguments, 0), true});
    }
    return Value::absent();
}

bool variesWithFeeds(const Operation& operation, const Value& arguments) {
    if (script::isAmong(operation.path, "shape size rank")) {
        return false;
    }
    return operation.has(Operation::Random) || std::ranges::any_of(leavesOf(arguments), [](const Value& leaf) {
               return leaf.as<Node>() ? leaf.as<Node>()->variesWithFeeds : eagerIn(leaf) && eagerIn(leaf)->variable;
           });
}

std::vector<Ref<Node>> requireNodes(const Value& structure) {
    std::vector<Ref<Node>> nodes = nodesAmong(structure);
    if (nodes.size() != leavesOf(structure).size()) {
        throw Error("TypeError", "tf.gradients takes the tensors and Variables of a graph.");
    }
    return nodes;
}

Value gradientsInRun(Run& run, const std::vector<Ref<Node>>& targets, const std::vector<Ref<Node>>& sources) {
    const auto tensorsOf = [&](const std::vector<Ref<Node>>& nodes) {
        std::vector<Tensor> tensors;
        for (const Ref<Node>& node : nodes) {
            tensors.push_back(eagerIn(run.valueOf(*node))->dense.tensor);
        }
        return tensors;
    };
    const std::vector<Tensor> inputs = tensorsOf(sources);
    Values gradients;
    for (const Tensor& gradient : ops::tapeGradients(run.tape(), tensorsOf(targets), inputs)) {
        gradients.push_back(wrap(gradient ? gradient : ops::zerosLike(inputs[gradients.size()])));
    }
    return makeList(std::move(gradients));
}

} // namespace

Value recordCall(const Operation& operation, Call& call) {
    if (Value result = shortCutFor(operation, call); !result.isAbsent()) {
        return result;
    }
    const Value arguments = withCountsRead(operation, frozen(call.arguments().values));
    const Replay replay = replayOf(operation, arguments, call.arguments().keywords);
    const std::vector<Ref<Node>> inputs = nodesAmong(arguments);
    const Trial trial = operation.has(Operation::Action) ? Trial() : tryOnSamples(replay, inputs);
    const Eager* single = eagerIn(trial.results[0]);
    if (!single && !trial.results[0].isNone() && !sequenceItems(trial.results[0])) {
        throw notSupported(Text("A ragged tensor inside a graph"));
    }
    Tracing* tracing = Tracing::current();
    const bool givesVariable = tracing && single && single->variable; // an assignment
    const auto node = makeRef<Node>(
        givesVariable ? Node::Kind::Variable
        : single      ? Node::Kind::Tensor
                      : Node::Kind::Action,
        call.has("name") ? call.text("name") : operation.nodeName, inputs, [replay](Run& run) {
            const DrawSite site(run.drawSite(), run.current().operation->has(Operation::Random), run.current().seeds);
            return replay([&run](const Node& input) { return run.valueOf(input); });
        });
    node->operation = &operation;
    node->arguments = arguments;
    node->passesGradients = !operation.has(Operation::NoGradient);
    node->variesWithFeeds = variesWithFeeds(operation, arguments);
    if (operation.has(Operation::Random)) {
        node->seeds = defaultGraph().nextSeeds(call.optionalInteger("seed"));
    }
    const Value parts = sequenceItems(trial.results[0]) ? partsOf(node, trial) : Value();
    if (single) {
        describeNode(*node, trial.results[0], trial.results[1], trial.knowledge);
        if ((!inputs.empty() || node->variesWithFeeds) && isSizedByValues(operation, call)) {
            forgetLength(*node);
        }
    }
    if (givesVariable) {
        node->name = single->variable->name;
        node->samples = trial.results;
    }
    if (tracing && std::string_view(operation.nodeName) == "Const" &&
        std::ranges::none_of(leavesOf(arguments), [](const Value& leaf) { return specOf(leaf).get(); })) {
        node->constant = trial.results[0];
    } else if (tracing) {
        tracing->record(*node, call.arguments().keywords, parts.isNone() ? Values() : *sequenceItems(parts));
    }
    return parts.isNone() ? Value(node) : parts;
}

Value groupOf(const std::string& name, std::vector<Ref<Node>> inputs) {
    refuseWhileTracing(Text::verbatim(name));
    return makeRef<Node>(Node::Kind::Action, name, std::move(inputs), [](Run&) { return Value(); });
}

Value makePlaceholder(Call& c) {
    refuseWhileTracing(Text("A placeholder"));
    if (!isBuildingGraph()) {
        throw Error("RuntimeError", "a placeholder belongs in a graph, but operations are running eagerly.")
            .withHint(
                "Put it inside `with tf.Graph().as_default():`, or call tf.compat.v1.disable_eager_execution() first.");
    }
    if (!c.has("dtype")) {
        throw c.wrongType("dtype", "a dtype");
    }
    const auto node =
        makeRef<Node>(Node::Kind::Tensor, c.has("name") ? c.text("name") : "Placeholder", std::vector<Ref<Node>>(),
                      [](Run& run) -> Value {
                          throw invalidArgument(Text("the placeholder {} was not given a value.", run.current().name))
                              .withHint("Feed it, as in sess.run(y, feed_dict={x: values}).");
                      });
    node->isPlaceholder = node->variesWithFeeds = true;
    node->elements = *readType(c["dtype"]);
    node->shape = readPartialShape(c["shape"]);
    inventSamples(*node);
    return node;
}

// A Session keeps each Variable's value under the order of its initializer, which runs before the Variable is read.
Value makeGraphVariable(const Value& initial, const Value& dtype, const std::string& name, bool trainable) {
    const std::string stem = defaultGraph().uniqueName(name);
    const Value start = Catalog::find("convert_to_tensor")({initial, dtype, {}, stem + "/initial_value"});
    const Ref<Node> source = start.as<Node>();
    if (!isFullyKnown(source->shape)) {
        throw Error("ValueError", Text("a Variable needs a known shape, not {}.", shapeText(source->shape)));
    }
    const auto initializer =
        makeRef<Node>(Node::Kind::Action, "", std::vector{source}, [source, stem, trainable](Run& run) {
            run.setVariable(run.current().order, makeVariable(toDense(run.valueOf(*source)), stem + ":0", trainable));
            return Value();
        });
    initializer->name = stem + "/Assign";
    const auto variable = makeRef<Node>(Node::Kind::Variable, "", std::vector<Ref<Node>>(),
                                        [key = initializer->order](Run& run) { return run.variable(key); });
    variable->name = stem + ":0";
    variable->elements = source->elements;
    variable->shape = source->shape;
    variable->samples.fill(makeVariable(toDense(source->samples[0]), variable->name, trainable));
    variable->variesWithFeeds = true;
    variable->initializer = initializer;
    variable->trainable = trainable;
    defaultGraph().addVariable(variable);
    return variable;
}

Values symbolicGradients(const Value& targets, const Value& sources) {
    refuseWhileTracing(Text::verbatim("tf.gradients"));
    if (!isBuildingGraph()) {
        throw Error("RuntimeError", "tf.gradients works only in a graph.").withHint("Use tf.GradientTape.");
    }
    const std::vector<Ref<Node>> ys = requireNodes(targets);
    const std::vector<Node*> path = withInputs(ys, [](const Node& node) {
        return node.passesGradients && (node.kind == Node::Kind::Action || isFloating(node.elements.dtype));
    });
    const std::unordered_set<const Node*> reached(path.begin(), path.end());
    const auto isConnected = [&](const Ref<Node>& node) {
        return reached.contains(node.get()) && isFloating(node->elements.dtype);
    };

    const std::vector<Ref<Node>> xs = requireNodes(sources);
    std::vector<Ref<Node>> connected;
    std::ranges::copy_if(xs, std::back_inserter(connected), isConnected);
    const auto whole = makeRef<Node>(Node::Kind::Action, "gradients", ys,
                                     [ys, connected](Run& run) { return gradientsInRun(run, ys, connected); });
    whole->differentiatedBy = connected;

    Values first, second;
    for (const Ref<Node>& source : connected) {
        first.push_back(source->samples[0]);
        second.push_back(source->samples[1]);
    }
    const Value parts = partsOf(whole, {{makeList(first), makeList(second)}});
    Values gradients;
    std::int64_t next = 0;
    for (const Ref<Node>& source : xs) {
        gradients.push_back(isConnected(source) ? script::getItem(parts, next++) : Value());
    }
    return gradients;
}

} // namespace td::tf
