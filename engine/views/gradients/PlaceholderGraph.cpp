#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/graph/Session.h"
#include "engine/views/gradients/Sources.h"

#include <algorithm>

namespace td::gradients {
namespace {

using GraphNodes = std::vector<tf::Node*>;

GraphNodes allBehind(tf::Node& node) {
    return tf::withInputs({Ref<tf::Node>(&node)}, [](const tf::Node&) { return true; });
}

// Each once. One of several results, as of split, stands directly on the inputs of the operation that gave them.
GraphNodes tensorInputsOf(const tf::Node& node) {
    GraphNodes inputs;
    for (const Ref<tf::Node>& input : node.inputs) {
        for (tf::Node* each :
             input->kind == tf::Node::Kind::Action ? tensorInputsOf(*input) : GraphNodes{input.get()}) {
            if (std::ranges::count(inputs, each) == 0) {
                inputs.push_back(each);
            }
        }
    }
    return inputs;
}

GraphNodes shownInputsOf(const tf::Node& node) {
    GraphNodes inputs = tensorInputsOf(node);
    inputs.resize(std::min(inputs.size(), mostInputsShown));
    return inputs;
}

// For a gradient or a training step, what it differentiates; null for any other node.
tf::Node* lossBehind(tf::Node& node) {
    for (const tf::Node* each : allBehind(node)) {
        if (!each->differentiatedBy.empty()) {
            return each->inputs.front().get();
        }
    }
    return nullptr;
}

// What was computed from `selected`: a loss that is trained on, or else the latest tensor. Null if there is none.
tf::Node* resultAround(tf::Node& selected, const Bindings& names) {
    if (tf::Node* loss = lossBehind(selected)) {
        return loss;
    }
    tf::Node* result = selected.kind == tf::Node::Kind::Action ? nullptr : &selected;
    if (!result || (!selected.inputs.empty() && selected.shape && selected.shape->empty())) {
        return result;
    }
    for (const auto& [name, value] : names) {
        tf::Node* node = value.as<tf::Node>();
        tf::Node* loss = node ? lossBehind(*node) : nullptr;
        const bool isLater = node && node->kind == tf::Node::Kind::Tensor && node->order > result->order;
        if ((loss || isLater) && std::ranges::count(allBehind(loss ? *loss : *node), &selected) > 0) {
            if (loss) {
                return loss;
            }
            result = node;
        }
    }
    return result;
}

// One node's part in the computation, on a tape of its own, so that what it passes back to each input can be seen.
struct Replayed {
    std::optional<tf::Dense> value;
    bool takesGradient = false;
    Ref<autograd::Tape> tape;
    std::vector<Tensor> inputs; // as the tape knows them
    Tensor gradient;
    bool isReached = false;
    int box = -1;
};

class PlaceholderReader {
public:
    explicit PlaceholderReader(tf::Node& result) : nodes_(allBehind(result)) {
        std::erase_if(nodes_, [](const tf::Node* node) { return node->kind == tf::Node::Kind::Action; });
    }

    Graph read(const Bindings& names) {
        for (const tf::Node* node : nodes_) {
            replay(*node);
        }
        std::ranges::reverse(nodes_);
        addBoxes();
        for (auto named = names.rbegin(); named != names.rend(); ++named) {
            if (const auto found = replayed_.find(named->second.as<tf::Node>());
                found != replayed_.end() && found->second.box >= 0) {
                graph_.boxes[found->second.box].name = named->first;
            }
        }
        Replayed& result = replayed_[nodes_.front()];
        if (!result.value) {
            graph_.remark = Text("Run the graph in a Session, feeding its placeholders, to see values too.");
        }
        if (result.takesGradient) {
            receive(Arrival::start, result, result.value ? ops::onesLike(result.value->tensor) : Tensor());
            for (const tf::Node* node : nodes_) {
                passBack(*node);
            }
        }
        return std::move(graph_);
    }

private:
    void replay(const tf::Node& node) {
        Replayed& own = replayed_[&node];
        own.tape = makeRef<autograd::Tape>(false, false);
        own.takesGradient = node.isPlaceholder || node.kind == tf::Node::Kind::Variable;
        const GraphNodes inputs = tensorInputsOf(node);
        std::vector<std::pair<const tf::Node*, script::Value>> given;
        for (const tf::Node* input : inputs) {
            own.takesGradient = own.takesGradient || replayed_[input].takesGradient;
            if (const std::optional<tf::Dense>& value = replayed_[input].value) {
                own.tape->watch(own.inputs.emplace_back(value->tensor.alias()));
                given.emplace_back(input, tf::wrap({own.inputs.back(), value->isText}));
            }
        }
        own.takesGradient = own.takesGradient && node.passesGradients && isFloating(node.elements.dtype);
        if (given.size() < inputs.size()) {
            return;
        }
        own.tape->start();
        try {
            own.value = tf::toDense(tf::replayNode(node, given));
        } catch (const Error&) {
            // It was never fed or initialised, so it is shown without a value.
        }
        own.tape->stop();
    }

    void addBoxes() {
        std::vector<const tf::Node*> opened;
        replayed_[nodes_.front()].box = 0;
        for (const tf::Node* node : nodes_) {
            const bool opens =
                replayed_[node].box >= 0 && !node->inputs.empty() && std::ssize(opened) < mostOperationsShown;
            graph_.operationsLeftOut += node->inputs.empty() || opens ? 0 : 1;
            if (replayed_[node].box < 0) {
                continue;
            }
            replayed_[node].box = static_cast<int>(graph_.boxes.size());
            graph_.boxes.push_back(boxOf(*node, opens));
            for (const tf::Node* input : opens ? shownInputsOf(*opened.emplace_back(node)) : GraphNodes()) {
                replayed_[input].box = 0; // it gets its number in its turn
            }
        }
        for (const tf::Node* node : opened) {
            graph_.leavesInputsOut = graph_.leavesInputsOut || tensorInputsOf(*node).size() > mostInputsShown;
            for (const tf::Node* input : shownInputsOf(*node)) {
                graph_.boxes[replayed_[node].box].inputs.push_back(replayed_[input].box);
            }
        }
    }

    Box boxOf(const tf::Node& node, bool isOpened) {
        Box box;
        box.role = node.isPlaceholder                      ? Box::Role::Placeholder
                   : node.kind == tf::Node::Kind::Variable ? Box::Role::Variable
                   : node.inputs.empty()                   ? Box::Role::Constant
                   : isOpened                              ? Box::Role::Operation
                                                           : Box::Role::LeftOut;
        box.operation = node.name.substr(0, node.name.rfind(':'));
        const std::optional<tf::Dense>& value = replayed_[&node].value;
        if (const tf::PartialShape shape = value ? value->tensor.shape() : node.shape) {
            box.shape.emplace(shape->begin(), shape->end());
        }
        box.value = value && !value->isText ? firstCellsOf(value->tensor) : FirstCells{{}, 1};
        return box;
    }

    void passBack(const tf::Node& node) {
        const Replayed& own = replayed_[&node];
        if (!own.isReached || graph_.boxes[own.box].role != Box::Role::Operation) {
            return;
        }
        const GraphNodes inputs = shownInputsOf(node);
        const std::vector<Tensor> gradients =
            own.gradient ? ops::tapeGradients(*own.tape, {own.value->tensor}, own.inputs, {own.gradient})
                         : std::vector<Tensor>(inputs.size());
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            if (Replayed& input = replayed_[inputs[index]];
                input.takesGradient && (gradients[index] || !own.gradient)) {
                receive(own.box, input, gradients[index]);
            }
        }
    }

    // Without values, `gradient` is absent, and only the order of the steps is shown.
    void receive(int from, Replayed& to, const Tensor& gradient) {
        to.isReached = true;
        to.gradient = to.gradient && gradient ? ops::add(to.gradient, gradient) : gradient;
        addArrival(graph_, from, to.box, gradient ? firstCellsOf(gradient) : FirstCells{{}, 1});
    }

    Graph graph_{Graph::Source::Placeholders};
    GraphNodes nodes_;
    std::map<const tf::Node*, Replayed> replayed_;
};

} // namespace

Graph graphOfPlaceholders(tf::Node& selected, const Bindings& names) {
    tf::Node* result = resultAround(selected, names);
    return result ? PlaceholderReader(*result).read(names) : Graph();
}

} // namespace td::gradients
