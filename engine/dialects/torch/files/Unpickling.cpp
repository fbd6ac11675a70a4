#include "engine/autograd/Autograd.h"
#include "engine/dialects/common/Notices.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/numpy/DTypes.h"
#include "engine/dialects/torch/core/Devices.h"
#include "engine/dialects/torch/core/TensorObject.h"
#include "engine/dialects/torch/core/Tuples.h"
#include "engine/dialects/torch/files/AnnotatedDict.h"
#include "engine/dialects/torch/files/ObjectState.h"
#include "engine/dialects/torch/files/PickledNames.h"
#include "engine/dialects/torch/files/Pickling.h"
#include "engine/io/pickle/AllowList.h"
#include "engine/io/pickle/Tensors.h"
#include "engine/io/pickle/TorchFile.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Set.h"
#include "engine/script/values/objects/Subclassed.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>
#include <unordered_map>

namespace td::torch {
namespace {

class Unpickler {
    using Item = io::pickle::Item;
    using Kind = io::pickle::Kind;
    using Maker = io::pickle::Maker;
    using Node = io::pickle::Node;

public:
    Unpickler(const io::pickle::Graph& graph, const UnpicklingOptions& options)
        : options_(options), made_(graph.nodes().size(), Value::absent()) {}

    Value valueOf(const Item& item) {
        switch (item.kind()) {
        case Kind::None: return {};
        case Kind::Bool: return item.integer() != 0;
        case Kind::Integer: return item.integer();
        case Kind::Float: return item.real();
        default: break;
        }
        const Node& node = *item.node();
        if (made_[node.number].isAbsent()) {
            script::requireStack();
            throwIfStopped();
            const Value value = make(node);
            if (made_[node.number].isAbsent()) { // unless a cycle has made it meanwhile
                made_[node.number] = value;
            }
        }
        return made_[node.number];
    }

    std::vector<Text> notices;

private:
    Value make(const Node& node) {
        switch (node.kind) {
        case Kind::LongInteger: throw script::integerOverflow();
        case Kind::Text: return checkedText(node.text);
        case Kind::OldText: return oldText(node.text);
        case Kind::Bytes: return script::makeBytes(node.text);
        case Kind::Name: return named(node);
        case Kind::Tuple: return makeTuple(valuesOf(node.items));
        case Kind::List: {
            const auto list = makeRef<script::List>();
            made_[node.number] = list;
            list->edit() = valuesOf(node.items);
            return list;
        }
        case Kind::Dict: return filled(node, makeRef<Dict>());
        case Kind::Set:
        case Kind::FrozenSet: {
            const auto set =
                makeRef<script::Set>(node.kind == Kind::Set ? script::Set::mutableType : script::Set::frozenType);
            made_[node.number] = set;
            for (const Item& item : node.items) {
                const Value key = keyOf(item);
                set->edit().add(key);
            }
            return set;
        }
        case Kind::Call: return called(node);
        case Kind::Object: return object(node);
        default: throw io::pickle::refused(node.kind == Kind::Storage ? "torch.TypedStorage" : "builtins.bytearray");
        }
    }

    Value oldText(const std::string& bytes) const {
        if (options_.encoding == "bytes") {
            return script::makeBytes(bytes);
        }
        if (script::isAmong(options_.encoding, "latin1 latin-1 iso-8859-1")) {
            return io::pickle::textOfLatin1(bytes);
        }
        return script::callMethod(script::makeBytes(bytes), "decode", {options_.encoding});
    }

    // Native constructors get only numbers and text, so they reach no script code either.
    Value called(const Node& call) {
        if (call.maker == Maker::EnumMember) {
            return enumMember(call);
        }
        requireWeights(call, call.callee.node()->text);
        const std::vector<Item>& arguments = call.arguments.items();
        switch (call.maker) {
        case Maker::OrderedDict: return orderedDict(call);
        case Maker::Counter: {
            const Value counter = filled(call, collection("Counter", {}));
            if (!arguments.empty()) {
                setEntries(*counter.as<Dict>(), arguments[0].as(Kind::Dict).items);
            }
            return counter;
        }
        case Maker::DefaultDict: {
            const bool hasFactory = !arguments.empty() && arguments[0].kind() != Kind::None;
            return filled(call,
                          collection("defaultdict", {hasFactory ? valueOf(arguments[0].as(Kind::Name)) : Value()}));
        }
        case Maker::Complex: return script::makeComplex(call.arguments.items(2)[0].real(), arguments[1].real());
        case Maker::Range:
            return script::call(script::Range::scriptType,
                                {call.arguments.items(3)[0].integer(), arguments[1].integer(), arguments[2].integer()});
        case Maker::Slice: {
            const Values bounds = valuesOf(call.arguments.items(3));
            return makeRef<script::Slice>(bounds[0], bounds[1], bounds[2]);
        }
        case Maker::Size: {
            Shape sizes;
            for (const Item& size : call.arguments.items(1)[0].items()) {
                sizes.append(size.integer());
            }
            return sizeValue(sizes);
        }
        case Maker::Device: {
            const Value kind = checkedText(call.arguments.items(1)[0].text());
            const Value type = deviceValue({}).type();
            return arguments.size() > 1 ? script::call(type, {kind, arguments[1].integer()})
                                        : script::call(type, {kind});
        }
        case Maker::Tensor:
        case Maker::EarlyTensor: {
            const Tensor tensor = unpickledView(call, placedElements(storageOfView(call)));
            autograd::setRequiresGrad(tensor, arguments.size() > 4 && arguments[4].integer() != 0);
            return wrap(tensor);
        }
        case Maker::Parameter: {
            const Value data = valueOf(call.arguments.items(2)[0]);
            return tensorIn(data) ? makeParameter(*tensorIn(data), arguments[1].integer() != 0)
                                  : throw io::pickle::damaged();
        }
        case Maker::LibraryValue: return libraryValue(call);
        case Maker::ArrayDType: return numpy::dtypeObject(unpickledDType(call));
        case Maker::Array:
        case Maker::ArrayInBuffer: return numpy::makeArray(unpickledArray(call, options_.path, notices));
        case Maker::ArrayScalar: return numpy::makeArrayOrScalar(unpickledArray(call, options_.path, notices));
        default: throw io::pickle::damaged();
        }
    }

    Value enumMember(const Node& call) {
        const std::string& name = call.callee.node()->text;
        const Value found = valueOf(call.callee);
        if (!found.as<Type>() || !isEnum(*found.as<Type>())) {
            throw io::pickle::refused(name);
        }
        const Value member = enumMemberWith(valueOf(call.arguments.items(1)[0]), *found.as<Type>());
        return !member.isAbsent() ? member
                                  : throw Error("ValueError", Text("{} holds a value that no member of {} has.",
                                                                   options_.path.string(), name));
    }

    // Its maker gets no object of the learner's, whose methods it would run.
    Value libraryValue(const Node& call) {
        for (const Item& argument : call.arguments.items()) {
            if (argument.kind() > Kind::Bytes && !argument.isCallOf(Maker::LibraryValue)) {
                throw io::pickle::refused(call.callee.node()->text);
            }
        }
        const Value made = made_[call.number] =
            callPickledValues("put_together", {call.callee.node()->text, valueOf(call.arguments)});
        if (made.isNone() || (call.state.kind() != Kind::None && call.callee.node()->text != "types.SimpleNamespace")) {
            throw io::pickle::damaged();
        }
        return withState(made, call);
    }

    // An object with __slots__ has a pair of dicts, either of which may be None.
    Value withState(const Value& made, const Node& node) {
        for (const Item& part : node.state.kind() == Kind::Tuple ? node.state.items() : std::vector{node.state}) {
            if (part.kind() != Kind::None) {
                const Value state = valueOf(part);
                restorePickledState(made, state.as<Dict>() ? *state.as<Dict>()
                                                           : throw io::pickle::refused(node.callee.node()->text));
            }
        }
        return made;
    }

    Value orderedDict(const Node& call) {
        const auto dict = makeRef<AnnotatedDict>();
        filled(call, dict);
        for (const Item& pairs : call.arguments.items()) { // as Python 2 wrote it
            for (const Item& pair : pairs.items()) {
                setEntries(*dict, {pair.items(2)[0], pair.items()[1]});
            }
        }
        if (call.state.kind() != Kind::None) {
            const std::vector<Item>& attributes = call.state.as(Kind::Dict).items;
            for (std::size_t at = 0; at < attributes.size(); at += 2) {
                dict->metadata = attributes[at].text() == "_metadata"
                                     ? valueOf(attributes[at + 1])
                                     : throw io::pickle::refused("OrderedDict." + attributes[at].text());
            }
        }
        return dict;
    }

    Value object(const Node& node) {
        const std::string& name = node.callee.node()->text;
        const Value found = valueOf(node.callee);
        const Type* type = found.as<Type>();
        if (type && !type->isScriptClass() && pickledNameOf(found).isOwn() &&
            type->derivesFrom(script::Tuple::scriptType)) {
            return script::call(found, script::Arguments{valuesOf(node.arguments.items())}); // a named tuple
        }
        const char* obstacle = type ? obstacleToPickling(*type) : "";
        if (obstacle || !node.arguments.items().empty()) {
            throw io::pickle::refused(type && obstacle && type->isScriptClass() ? name + " (" + obstacle + ')' : name);
        }
        const bool isContainer = type->derivesFrom(Dict::scriptType) || type->derivesFrom(script::List::scriptType);
        const Value made = made_[node.number] =
            isContainer ? script::allocateSubclassed(*type, {}) : Value(type->allocate());
        if (node.base == Kind::Dict && made.as<Dict>()) {
            setEntries(*made.as<Dict>(), node.items);
        } else if (node.base == Kind::List && made.as<script::List>()) {
            made.as<script::List>()->edit() = valuesOf(node.items);
        } else if (node.base != Kind::None) {
            throw io::pickle::refused(name);
        }
        return withState(made, node);
    }

    Value named(const Node& name) const {
        const PickledName pickled{checkedText(name.text).substr(0, name.moduleLength),
                                  name.text.substr(name.moduleLength + 1)};
        Value value = valueOfPickledName(pickled);
        if (value.isAbsent() && pickled.isOwn()) {
            throw Error("AttributeError", Text("{} holds a {}, but no class or function of that name is defined.",
                                               options_.path.string(), pickled.name))
                .withHint(Text("A pickle holds no code. Run the definition before loading it."));
        }
        if (value.isAbsent()) {
            Error error = io::pickle::refused(name.text);
            error.hint = Text("If {} is a file of your own, import it before loading. Otherwise, where the pickle was "
                              "made, save only data, such as model.state_dict().",
                              pickled.module);
            throw error;
        }
        requireWeights(name, name.text);
        return value;
    }

    void requireWeights(const Node& node, const std::string& name) const {
        if (options_.weightsOnly && !countsAsWeights(node) && std::ranges::count(options_.alsoWeights, name) == 0) {
            throw Error(
                "UnpicklingError",
                Text("it holds {}, and weights_only=True, the default, allows only tensors and plain values.", name))
                .withHint(Text("Add weights_only=False. In PyTorch itself, do that only for a file that you trust."));
        }
    }

    // Each storage is moved once, so its views go on sharing it.
    const Tensor& placedElements(const Node& storage) {
        const auto [entry, isNew] = placed_.try_emplace(storage.elements.body(), storage.elements);
        if (isNew) {
            entry->second = ops::toDevice(storage.elements, deviceFor(storage));
        }
        return entry->second;
    }

    Device deviceFor(const Node& storage) const {
        const Value saved = checkedText(storage.text);
        Value wanted = options_.mapLocation;
        if (const Dict* table = wanted.as<Dict>()) {
            wanted = table->find(saved) ? *table->find(saved) : Value();
        } else if (script::isCallable(wanted)) {
            wanted = script::call(wanted, {wrap(storage.elements), saved});
            wanted = tensorIn(wanted) ? deviceValue(tensorIn(wanted)->device()) : wanted;
        }
        if (!wanted.isNone()) {
            return readDevice(wanted);
        }
        try {
            return readDevice(saved);
        } catch (const Error&) {
            throw Error("RuntimeError", Text("{} was saved from the device {}, which is not available here.",
                                             options_.path.string(), storage.text))
                .withHint(Text("Load it with torch.load(path, map_location=\"cpu\")"));
        }
    }

    static Ref<Dict> collection(const char* name, std::initializer_list<Value> arguments) {
        const Value module = script::Interpreter::current().importModule("collections");
        return script::call(module.as<script::Module>()->members().find(name)->value, arguments).as<Dict>();
    }

    static const std::string& checkedText(const std::string& text) {
        return script::firstInvalidByte(text) == std::string::npos ? text : throw io::pickle::damaged();
    }

    Value filled(const Node& node, const Ref<Dict>& dict) {
        made_[node.number] = dict;
        setEntries(*dict, node.items);
        return dict;
    }

    void setEntries(Dict& dict, const std::vector<Item>& entries) {
        for (std::size_t at = 0; at < entries.size(); at += 2) {
            const Value key = keyOf(entries[at]);
            dict.set(key, valueOf(entries[at + 1]));
        }
    }

    Value keyOf(const Item& item) {
        Value key = valueOf(item);
        requirePlainKey(key, "UnpicklingError");
        return key;
    }

    Values valuesOf(const std::vector<Item>& items) {
        Values values;
        values.reserve(items.size());
        for (const Item& item : items) {
            values.push_back(valueOf(item));
        }
        return values;
    }

    const UnpicklingOptions& options_;
    Values made_; // for each Node
    std::unordered_map<const TensorBody*, Tensor> placed_;
};

} // namespace

Value unpickle(const io::pickle::Graph& graph, const UnpicklingOptions& options) {
    Unpickler unpickler(graph, options);
    Value value;
    io::pickle::namingFile(options.path, [&] { value = unpickler.valueOf(graph.root); });
    dialects::showNotices(unpickler.notices);
    return value;
}

} // namespace td::torch
