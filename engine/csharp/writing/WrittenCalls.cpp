#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writer.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

namespace td::csharp::writing {
namespace {

using script::isAmong;

// As a learner has seen it written.
Text shownCall(const std::string& dotted, const Arguments& arguments) {
    std::vector<std::string> keywords;
    for (const Argument& argument : arguments) {
        keywords.push_back(argument.keyword.empty() ? "…" : argument.keyword + "=…");
    }
    std::string name = dotted;
    for (const auto& [full, usual] :
         {std::pair{"numpy.", "np."}, {"tensorflow.", "tf."}, {"matplotlib.pyplot.", "plt."}}) {
        name = replacedAll(name, full, usual);
    }
    return Text::verbatim(name + "(" + joined(keywords, ", ") + ")");
}

// PyTorch has many functions in several places, and as methods, where TorchSharp has them in one.
std::optional<Phrase> torchFunction(const std::string& name, const Arguments& arguments, const CallLayout& layout) {
    for (const char* place : {"torch.", "torch.nn.functional.", "torch.special."}) {
        if (auto found = functionInTable(place + name, arguments, layout)) {
            return found;
        }
    }
    return !arguments.empty() && arguments[0].keyword.empty() && arguments[0].value.type.isTensor() && name != "where"
               ? methodInTable(arguments[0].value, name, {arguments.begin() + 1, arguments.end()}, layout)
               : std::nullopt;
}

} // namespace

Arguments Writer::argumentsOf(const script::CallExpression& node, CallLayout* layout) {
    node.hasStars ? refuseCode(node) : void();
    const std::string_view source = program_.source();
    const auto startsLine = [&](const Expression* argument) {
        return source[source.find_last_not_of(" \t", argument->span.begin - 1)] == '\n';
    };
    const bool isOneToALine = layout && node.arguments.size() > 2 && std::ranges::all_of(node.arguments, startsLine);
    if (layout) {
        constexpr std::size_t roomForName = 10;
        *layout = {options_.width - roomForName, isOneToALine,
                   isOneToALine ? commentAfter(node.function->span.end) : ""};
    }
    Arguments arguments;
    const std::size_t positional = node.arguments.size() - node.keywords.size();
    for (const Expression* argument : node.arguments) {
        const script::Name keyword =
            arguments.size() < positional ? script::Name() : node.keywords[arguments.size() - positional];
        arguments.push_back(
            {keyword ? keyword.text() : "", phrase(*argument), isOneToALine ? commentAfter(argument->span.end) : ""});
    }
    return arguments;
}

Phrase Writer::call(const script::CallExpression& node) {
    const auto* name = nodeAs<Variable>(node.function);
    if (name) {
        const Binding* binding = find(name->name.text());
        if (binding ? binding->value.type.name == ValueType::function : definitions_.contains(name->name.text())) {
            return callDefined(name->name.text(), argumentsOf(node));
        }
        if (!binding) {
            return callBuiltin(name->name.text(), node);
        }
    }
    const auto* self = node.method ? nodeAs<Variable>(node.method->owner) : nullptr;
    Phrase callee;
    if (node.method && !(fields_ && self && self->name == "self")) {
        if (fields_ && node.method->name == "__init__" && node.arguments.empty()) {
            return {"", {"void"}}; // the constructor's `base`
        }
        const Phrase receiver = phrase(*node.method->owner);
        if (receiver.type.name != ValueType::place) {
            return callMethod(node, receiver);
        }
        callee = placeNamed(receiver.type.fields[0] + "." + node.method->name.text());
    } else {
        callee = phrase(*node.function);
    }
    if (const auto* facts = node.arguments.size() == 1 ? nodeAs<script::DictDisplay>(node.arguments[0]) : nullptr;
        facts && callee.isPlace("json.dumps")) {
        return asJson(*facts);
    }
    CallLayout layout;
    const Arguments arguments = argumentsOf(node, &layout);
    if (callee.type.name == ValueType::place) {
        return callFunction(callee.type.fields[0], arguments, layout);
    }
    const bool isLoss = callee.type.name.ends_with("Loss");
    if (!callee.type.derivesFrom("Module") || !node.keywords.empty() || arguments.size() != (isLoss ? 2U : 1U) ||
        isAmong(callee.type.name, "LSTM GRU RNN")) {
        refuseCode(node);
    }
    ++effects_;
    std::vector<std::string> inputs;
    for (const Argument& argument : arguments) {
        inputs.push_back(as(argument.value, ValueType::tensor()));
    }
    const ValueType& input = arguments[0].value.type;
    return callee.then(".forward(" + joined(inputs, ", ") + ")",
                       ValueType::tensor(input.hasFractions() ? input.dtype : ""));
}

Phrase Writer::callFunction(const std::string& dotted, Arguments arguments, const CallLayout& layout) {
    const std::size_t dot = dotted.rfind('.');
    const std::string place = dotted.substr(0, dot);
    const std::string name = dotted.substr(dot + 1);
    const Phrase* first = argumentOf(arguments, "", 0);
    if (name.find("rand") != std::string::npos || name.ends_with('_') ||
        isAmong(name, "normal bernoulli multinomial dropout")) {
        ++effects_;
    }
    if (dotted.starts_with("tensorflow.")) {
        if (!graph_.empty() || name == "Graph" || name == "Session") {
            return callTensorFlow(dotted, arguments);
        }
    } else if (dotted == "torch.tensor" || (dotted == "torch.from_numpy" && first && first->type.isNumPy)) {
        return tensorOf(arguments);
    }
    if (dotted == "torch.sparse_coo_tensor") {
        for (Argument& argument : std::span(arguments).first(std::min<std::size_t>(2, arguments.size()))) {
            argument.value = argument.value.isDisplay ? tensorOf({{"", argument.value}}) : argument.value;
        }
    }
    if (dotted == "torch.meshgrid" && first && first->type.isTensor()) {
        std::vector<Phrase> vectors;
        for (; !arguments.empty() && arguments[0].keyword.empty(); arguments.erase(arguments.begin())) {
            vectors.push_back(arguments[0].value);
        }
        arguments.insert(arguments.begin(), {"", displayOf(std::move(vectors), false, false)});
    }
    std::optional<Phrase> found = dotted.starts_with("numpy.")   ? callNumPy(dotted.substr(6), arguments)
                                  : place == "matplotlib.pyplot" ? callPyplot(name, arguments)
                                  : dotted.starts_with("torch.") || place == "math"
                                      ? functionInTable(dotted, arguments, layout)
                                      : std::nullopt;
    if (!found && isAmong(place, "torch torch.nn.functional torch.special")) {
        found = torchFunction(name, arguments, layout);
    }
    if (!found) {
        const auto isArray = [](const Argument& argument) { return argument.value.type.isNumPy; };
        refuse(dotted.starts_with("torch.") && std::ranges::any_of(arguments, isArray) ? Text("an array of NumPy")
                                                                                       : shownCall(dotted, arguments));
    }
    return *found;
}

Phrase Writer::callMethod(const script::CallExpression& node, const Phrase& receiver) {
    const std::string& name = node.method->name.text();
    const ValueType& type = receiver.type;
    if (type.name == "TFSession" && name == "run") {
        return runSession(receiver, node);
    }
    CallLayout layout;
    const Arguments arguments = argumentsOf(node, &layout);
    const Phrase* only = arguments.size() == 1 ? argumentOf(arguments, "", 0) : nullptr;
    effects_ += name.ends_with('_') || !type.isTensor() ? 1 : 0;
    std::optional<Phrase> found;
    if (type.isTensor()) {
        found = callTensorMethod(receiver, name, arguments);
    } else if (type.name == "NumPyGenerator") {
        found = drawAsNumPy(name, arguments, &receiver);
    } else if (type.isCollection() && name == "append" && only) {
        found = append(*node.method->owner, *only);
    } else if (type.name == "Sequential" && name == "extend" && only && only->isDisplay) {
        found = receiver;
        for (const Phrase& layer : only->items) {
            found = found ? methodInTable(*found, "append", {{"", layer}}) : found;
        }
    } else if (type.name == "string" && name == "split" &&
               (arguments.empty() || (only && only->type.name == "string"))) {
        found =
            receiver.then(only ? ".Split(" + only->code + ")" : ".Split(' ', StringSplitOptions.RemoveEmptyEntries)",
                          ValueType::arrayOf({"string"}));
    } else if (type.name == "string" && isAmong(name, "startswith endswith") && only && only->type.name == "string") {
        found = receiver.then((name[0] == 's' ? ".StartsWith(" : ".EndsWith(") + only->code + ")", {"bool"});
    }
    if (!found && !type.isNumPy && !type.isCollection() && !isAmong(type.name, "string Dictionary") &&
        !receiver.code.empty()) {
        found = methodInTable(receiver, name, arguments, layout);
    }
    if (!found && type.isTensor() && !type.isNumPy && name != "where") {
        Arguments all = arguments;
        all.insert(all.begin(), {"", receiver});
        found = torchFunction(name, all, layout);
    }
    if (!found) {
        refuse(type.isNumPy ? Text("an array of NumPy") : shownCall("." + name, arguments));
    }
    return *found;
}

std::optional<Phrase> Writer::callTensorMethod(const Phrase& tensor, const std::string& name,
                                               const Arguments& arguments) {
    if (!arguments.empty()) {
        return std::nullopt;
    }
    if (name == "numpy") {
        Phrase array = tensor;
        array.type.isNumPy = true;
        return array;
    }
    if (name == "unique" && !tensor.type.isNumPy) {
        return tensor.then(".unique().output", ValueType::tensor(tensor.type.dtype, 1));
    }
    return name == "item" ? numberIn(tensor) : name == "tolist" ? std::optional(listOf(tensor)) : std::nullopt;
}

// A list that grows is a List, and any other an array.
Phrase Writer::append(const Expression& list, const Phrase& item) {
    const auto* name = nodeAs<Variable>(&list);
    Binding* binding = name ? find(name->name.text()) : nullptr;
    const auto held = binding ? commonType(binding->value.type.items[0], item.type) : std::nullopt;
    if (!held || (!binding->site && binding->value.type.name != ValueType::list)) {
        refuseCode(*statement_);
    }
    widen(*binding, {ValueType::list, {*held}});
    if (binding->site) {
        learn(foresights_[binding->site].varies, true);
    }
    return {binding->value.code + ".Add(" + as(item, *held) + ")", {"void"}};
}

} // namespace td::csharp::writing
