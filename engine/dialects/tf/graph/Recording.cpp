#include "engine/autograd/Tape.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/graph/Graph.h"
#include "engine/dialects/tf/graph/Session.h"
#include "engine/dialects/tf/graph/ShapeInference.h"
#include "engine/dialects/tf/training/Variable.h"

#include <algorithm>
#include <unordered_set>

namespace td::tf {
namespace {

// A copy that later changes to the script's lists and arrays do not reach.
Value frozen(const script::ValueSpan& values) {
    return mapStructure(makeTuple(Values(values.begin(), values.end())), [](const Value& leaf) {
        const auto* array = leaf.as<numpy::Array>();
        return array ? numpy::makeArray(ops::clone(array->tensor())) : leaf;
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
        describeNode(*part, first[index], second[index], trial.knowsRank);
        parts.push_back(part);
    }
    if (const auto* record = dynamic_cast<const RecordType*>(&trial.results[0].type())) {
        return record->make(std::move(parts));
    }
    return trial.results[0].as<script::List>() ? makeList(std::move(parts)) : makeTuple(std::move(parts));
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
    const std::string& function = operation.function.name();
    if (const Node* node = call[0].as<Node>()) {
        if (function == "constant") {
            throw Error("TypeError", "tf.constant needs values, and a graph's tensor has none yet.")
                .withHint("Use tf.convert_to_tensor or tf.identity.");
        }
        if (function == "convert_to_tensor" && node->kind == Node::Kind::Tensor &&
            readType(call["dtype"]).value_or(node->elements) == node->elements) {
            return call[0];
        }
    }
    const Value arguments = frozen(call.arguments().values);
    const Replay replay = replayOf(operation, arguments, call.arguments().keywords);
    const std::vector<Ref<Node>> inputs = nodesAmong(arguments);
    const Trial trial = operation.has(Operation::Action) ? Trial() : tryOnSamples(replay, inputs);
    const bool givesOne = eagerIn(trial.results[0]) != nullptr;
    if (!givesOne && !trial.results[0].isNone() && !sequenceItems(trial.results[0])) {
        throw notSupported(Text("A ragged tensor inside a graph"));
    }
    const auto node = makeRef<Node>(
        givesOne ? Node::Kind::Tensor : Node::Kind::Action, call.has("name") ? call.text("name") : operation.nodeName,
        inputs, [replay](Run& run) { return replay([&run](const Node& input) { return run.valueOf(input); }); });
    node->passesGradients = !operation.has(Operation::NoGradient);
    if (!givesOne) {
        return trial.results[0].isNone() ? Value(node) : partsOf(node, trial);
    }
    describeNode(*node, trial.results[0], trial.results[1], trial.knowsRank);
    if (!inputs.empty() && node->shape && !node->shape->empty() && isSizedByValues(operation, call)) {
        (*node->shape)[0] = unknownSize;
        inventSamples(*node);
    }
    return node;
}

Value groupOf(const std::string& name, std::vector<Ref<Node>> inputs) {
    return makeRef<Node>(Node::Kind::Action, name, std::move(inputs), [](Run&) { return Value(); });
}

Value makePlaceholder(Call& c) {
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
    node->isPlaceholder = true;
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
    variable->initializer = initializer;
    variable->trainable = trainable;
    defaultGraph().addVariable(variable);
    return variable;
}

Values symbolicGradients(const Value& targets, const Value& sources) {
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
