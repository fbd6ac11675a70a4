#include "engine/io/pickle/Graph.h"

#include "engine/base/Memory.h"
#include "engine/base/Stop.h"
#include "engine/io/pickle/AllowList.h"

#include <algorithm>

namespace td::io::pickle {
namespace {

constexpr double mostRepeatedValues = 1e8;

// What a walk from a value meets. It ends at an Object, whose attributes are a walk of their own.
class ExtentCheck {
public:
    ExtentCheck(const Graph& graph, const char* errorClass) : extents_(graph.nodes().size()), errorClass_(errorClass) {
        const double fromRoot = measure(graph.root, 0).values;
        if (fromRoot + inObjects_ > held_ + mostRepeatedValues) {
            throw Error(errorClass_, Text("its parts refer to each other so often that they stand for more than "
                                          "100 million repeated values."));
        }
    }

private:
    struct Extent {
        double values = 0; // 0 until it is met
        int height = 0;
    };

    Extent measure(const Item& item, int depth) {
        const Node* node = item.node();
        if (!node) {
            return {1, 0};
        }
        if (extents_[node->number].values > 0) {
            return extents_[node->number];
        }
        throwIfStopped();
        requireWithinDepth(depth);
        Extent extent = extents_[node->number] = {1, 0}; // which is what a cycle meets
        const auto include = [&](const Item& part) {
            const Extent inner = measure(part, depth + 1);
            extent = {extent.values + inner.values, std::max(extent.height, inner.height + 1)};
            ++held_;
        };
        std::ranges::for_each(node->items, include);
        for (const Item& part : {node->arguments, node->state}) {
            if (part.node()) {
                include(part);
            }
        }
        requireWithinDepth(extent.height);
        if (node->kind == Kind::Object && node->items.empty()) {
            inObjects_ += std::exchange(extent, {1, 0}).values;
        }
        return extents_[node->number] = extent;
    }

    void requireWithinDepth(int depth) const {
        if (depth > deepestNesting) {
            throw Error(errorClass_, Text("its values lie more than {} levels deep in one another.", deepestNesting));
        }
    }

    std::vector<Extent> extents_;
    const char* errorClass_;
    double held_ = 0;
    double inObjects_ = 0;
};

} // namespace

Kind Item::kind() const {
    return node() ? node()->kind : kind_;
}

Node& Item::as(Kind kind) const {
    if (!node() || node()->kind != kind) {
        throw damaged();
    }
    return *node();
}

bool Item::isCallOf(Maker maker) const {
    return kind() == Kind::Call && node()->maker == maker;
}

std::int64_t Item::integer() const {
    if (kind_ != Kind::Integer && kind_ != Kind::Bool) {
        throw damaged();
    }
    return payload_.integer;
}

double Item::real() const {
    return kind_ == Kind::Float ? payload_.real : static_cast<double>(integer());
}

const std::string& Item::text() const {
    return as(kind() == Kind::OldText ? Kind::OldText : Kind::Text).text;
}

const std::string& Item::bytes() const {
    return as(kind() == Kind::OldText || kind() == Kind::ByteArray ? kind() : Kind::Bytes).text;
}

const std::vector<Item>& Item::items(std::size_t atLeast) const {
    const std::vector<Item>& all = as(kind() == Kind::List ? Kind::List : Kind::Tuple).items;
    if (all.size() < atLeast) {
        throw damaged();
    }
    return all;
}

Graph::~Graph() {
    memory::release(charged_);
}

void Graph::charge(std::size_t bytes) {
    throwIfStopped();
    memory::charge(bytes);
    charged_ += bytes;
}

Node& Graph::add(Kind kind, std::string text) {
    charge(sizeof(Node) + text.size());
    return nodes_.emplace_back(Node{.kind = kind, .number = nodes_.size(), .text = std::move(text)});
}

Node& Graph::add(Kind kind, std::vector<Item> items) {
    charge(items.size() * sizeof(Item));
    Node& node = add(kind);
    node.items = std::move(items);
    return node;
}

Item Graph::integers(const Shape& values) {
    std::vector<Item> items;
    for (const std::int64_t value : values) {
        items.push_back(Item::ofInteger(value));
    }
    return tuple(std::move(items));
}

Item Graph::name(std::string_view module, std::string_view name) {
    constexpr std::size_t longestName = 1000;
    if (module.size() + name.size() > longestName) {
        throw damaged();
    }
    const auto [todaysModule, todaysName] = todaysSpelling(module, name);
    const std::string dotted = fmt::format("{}.{}", todaysModule, todaysName);
    Node*& known = names_[dotted];
    if (!known) {
        known = &add(Kind::Name, dotted);
        known->moduleLength = todaysModule.size();
    }
    return *known;
}

Node& Graph::call(Maker maker, std::vector<Item> arguments) {
    return call(maker, nameOf(maker), std::move(arguments));
}

Node& Graph::call(Maker maker, std::string_view dotted, std::vector<Item> arguments) {
    const std::size_t dot = dotted.rfind('.');
    Node& node = add(Kind::Call);
    node.maker = maker;
    node.callee = name(dotted.substr(0, dot), dotted.substr(dot + 1));
    node.arguments = tuple(std::move(arguments));
    return node;
}

Error damaged() {
    return {"UnpicklingError", Text("its pickled data is damaged.")};
}

Error refused(std::string_view name) {
    return Error("UnpicklingError",
                 Text("it refers to {}, which is not among the kinds of data that TensorDesk reads from a pickle. "
                      "Nothing was run.",
                      name))
        .withHint(Text("Where it was made, save only tensors, arrays, numbers, text, lists and dicts, such as "
                       "model.state_dict()."));
}

void checkExtent(const Graph& graph, const char* errorClass) {
    const ExtentCheck check(graph, errorClass);
}

} // namespace td::io::pickle
