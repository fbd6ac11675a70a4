#include "engine/dialects/torch/files/Pickling.h"

#include "engine/autograd/Autograd.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/numpy/DTypes.h"
#include "engine/dialects/torch/core/TensorObject.h"
#include "engine/dialects/torch/core/Tuples.h"
#include "engine/dialects/torch/files/ObjectState.h"
#include "engine/dialects/torch/files/PickledNames.h"
#include "engine/io/pickle/AllowList.h"
#include "engine/io/pickle/Tensors.h"
#include "engine/io/pickle/TorchFile.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/script/host/Limits.h"
#include "engine/script/run/Function.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/objects/Set.h"

#include <algorithm>
#include <unordered_map>

namespace td::torch {
namespace {

class Pickler {
    using Item = io::pickle::Item;
    using Kind = io::pickle::Kind;
    using Maker = io::pickle::Maker;
    using Node = io::pickle::Node;

public:
    Pickler(io::pickle::Graph& graph, StoragePlace place) : graph_(graph), place_(place) {}

    Item itemOf(const Value& value) {
        if (!value.isObject()) {
            return value.isNone()    ? Item()
                   : value.isBool()  ? Item::ofBool(value.asBool())
                   : value.isFloat() ? Item::ofFloat(value.asDouble())
                                     : Item::ofInteger(value.asInt());
        }
        if (const auto known = known_.find(value.object()); known != known_.end()) {
            return known->second.second;
        }
        script::requireStack();
        const Item made = newItem(value);
        return known_.try_emplace(value.object(), value, made).first->second.second;
    }

private:
    Item newItem(const Value& value) {
        const Type& type = value.type();
        if (type.isScriptClass() && !value.as<Type>()) { // first, since it may derive from list or str
            return isEnum(type) ? nameItem(value) : isLibraryValue(type) ? libraryItem(value) : objectItem(value);
        }
        if (const auto* text = value.as<script::Str>()) {
            return graph_.text(text->text());
        }
        if (const auto* bytes = value.as<script::Bytes>()) {
            return graph_.add(Kind::Bytes, bytes->bytes());
        }
        if (const auto* list = value.as<script::List>()) {
            return filled(value, graph_.add(Kind::List), list->items());
        }
        if (const auto* tuple = value.as<script::Tuple>()) {
            return tupleItem(type, tuple->items());
        }
        if (const auto* set = value.as<script::Set>()) {
            const Values keys = set->table().keys();
            std::ranges::for_each(keys, [](const Value& key) { requirePlainKey(key, "PicklingError"); });
            return graph_.add(&type == &script::Set::frozenType ? Kind::FrozenSet : Kind::Set, itemsOf(keys));
        }
        if (value.as<Dict>()) {
            return dictItem(value);
        }
        if (const Tensor* tensor = tensorIn(value)) {
            return tensorItem(*tensor, &type == &TensorObject::parameterType);
        }
        if (const numpy::Array* array = numpy::arrayOrScalarIn(value)) {
            return pickledArray(graph_, array->tensor(), array->isScalar());
        }
        if (script::isCallable(value) && (!Instance::of(value) || value.as<script::Function>())) {
            return nameItem(value);
        }
        return Instance::of(value) ? objectItem(value) : smallItem(value);
    }

    static bool isLibraryValue(const Type& type) {
        return type.qualifiedName() == "pathlib.Path" || type.qualifiedName() == "pathlib.PurePath" ||
               io::pickle::makerCalled(type.qualifiedName()) == Maker::LibraryValue;
    }

    Item libraryItem(const Value& value) {
        const Values parts = script::collect(callPickledValues("taken_apart", {value}));
        Node& call = graph_.call(Maker::LibraryValue, script::str(parts[0]), itemsOf(script::collect(parts[1])));
        filled(value, call, {}).state = itemOf(parts[2]);
        return call;
    }

    // The values that a few of their attributes describe.
    Item smallItem(const Value& value) {
        const std::string& type = value.type().qualifiedName();
        const auto call = [&](Maker maker, std::initializer_list<const char*> attributes) -> Item {
            Values arguments;
            for (const char* attribute : attributes) {
                arguments.push_back(script::getAttribute(value, attribute));
            }
            return graph_.call(maker, itemsOf(arguments));
        };
        if (const auto* range = value.as<script::Range>()) {
            return graph_.call(Maker::Range, itemsOf({range->numbers().start, range->stop(), range->numbers().step}));
        }
        if (const auto* slice = value.as<script::Slice>()) {
            return graph_.call(Maker::Slice, itemsOf({slice->start, slice->stop, slice->step}));
        }
        if (value.as<script::Complex>()) {
            return call(Maker::Complex, {"real", "imag"});
        }
        if (type == "torch.device") {
            return script::getAttribute(value, "index").isNone() ? call(Maker::Device, {"type"})
                                                                 : call(Maker::Device, {"type", "index"});
        }
        if (const std::optional<DType> dtype = type.starts_with("numpy.") ? numpy::findDType(value) : std::nullopt) {
            return pickledDType(graph_, *dtype);
        }
        return type == "torch.dtype" ? nameItem(value) : throw cannotPickle(type);
    }

    Item tupleItem(const Type& type, const Values& items) {
        const bool isOwn = pickledNameOf(type).isOwn();
        if (!isOwn && &type != &script::Tuple::scriptType && &type != &sizeType) {
            throw cannotPickle(type.qualifiedName()).withHint(Text("Make it a plain tuple with tuple(...)."));
        }
        const Item tuple = graph_.tuple(itemsOf(items));
        if (!isOwn) {
            return &type == &sizeType ? graph_.call(Maker::Size, {tuple}) : tuple;
        }
        Node& named = graph_.add(Kind::Object);
        named.callee = nameItem(type);
        named.arguments = tuple;
        return named;
    }

    static Values entriesOf(const Dict& dict) {
        Values entries;
        for (const auto& [key, entry] : dict.items()) {
            requirePlainKey(key, "PicklingError");
            entries.insert(entries.end(), {key, entry});
        }
        return entries;
    }

    Item dictItem(const Value& value) {
        const Values entries = entriesOf(*value.as<Dict>());
        if (&value.type() == &Dict::scriptType) {
            return filled(value, graph_.add(Kind::Dict), entries);
        }
        const std::optional<Maker> maker = io::pickle::makerCalled(value.type().qualifiedName());
        if (!maker) {
            throw cannotPickle(value.type().qualifiedName());
        }
        if (maker == Maker::Counter) { // under weights_only, PyTorch takes its entries only as an argument
            return graph_.call(*maker, {graph_.add(Kind::Dict, itemsOf(entries))});
        }
        const bool hasFactory = maker == Maker::DefaultDict;
        const Values arguments = hasFactory ? Values{script::getAttribute(value, "default_factory")} : Values();
        Node& call = filled(value, graph_.call(*maker, itemsOf(arguments)), entries);
        if (const Value metadata = value.object()->getAttribute("_metadata"); !metadata.isAbsent()) {
            call.state = graph_.add(Kind::Dict, itemsOf({"_metadata", metadata}));
        }
        return call;
    }

    Item tensorItem(Tensor tensor, bool isParameter) {
        const bool requiresGrad = autograd::requiresGrad(tensor);
        if (std::ranges::any_of(tensor.strides(), [](std::int64_t stride) { return stride < 0; })) {
            tensor = ops::contiguous(autograd::detach(tensor));
        }
        const Item view = pickledView(graph_, storageItem(tensor), tensor, requiresGrad && !isParameter);
        return isParameter ? graph_.call(Maker::Parameter,
                                         {view, Item::ofBool(requiresGrad), graph_.call(Maker::OrderedDict, {})})
                           : view;
    }

    Item storageItem(const Tensor& tensor) {
        if (place_ == StoragePlace::InPickle) {
            return addEmbeddedStorage(graph_, tensor);
        }
        Node*& storage = storages_[&tensor.storage()];
        if (!storage) {
            storage = &addStorage(graph_, tensor, storages_.size() - 1);
        } else if (storage->elements.dtype() != tensor.dtype()) {
            throw Error("RuntimeError", Text("tensors that view the same memory as different dtypes cannot be saved "
                                             "together."))
                .withHint(Text("Save a clone() of one of them."));
        }
        return *storage;
    }

    Item nameItem(const Value& value) {
        const PickledName name = pickledNameOf(value);
        if (valueOfPickledName(name).is(value)) {
            return graph_.name(name.module, name.name);
        }
        if (!name.isOwn()) {
            throw cannotPickle(value.as<Type>() ? value.as<Type>()->qualifiedName() : script::repr(value));
        }
        throw Error("PicklingError",
                    Text("{} cannot be pickled, because its name does not lead to it.", script::repr(value)))
            .withHint(Text("Define it with def or class at the top level. After running a class's definition again, "
                           "make its objects again too, or save model.state_dict()."));
    }

    Item objectItem(const Value& value) {
        if (const char* obstacle = obstacleToPickling(value.type())) {
            throw cannotPickle(value.type().isScriptClass() ? fmt::format("{} ({})", value.type().name(), obstacle)
                                                            : obstacle);
        }
        const auto* dict = value.as<Dict>();
        const auto* list = value.as<script::List>();
        Node& object = filled(value, graph_.add(Kind::Object),
                              dict   ? entriesOf(*dict)
                              : list ? list->items()
                                     : Values());
        object.base = dict ? Kind::Dict : list ? Kind::List : Kind::None;
        object.callee = nameItem(value.type());
        object.arguments = graph_.tuple({});
        Value state = script::callSpecial(value, "__getstate__");
        const bool isInSlots = state.isAbsent() && value.type().isScriptClass() &&
                               static_cast<const script::ScriptClass&>(value.type()).hasOnlySlots();
        if (state.isAbsent()) {
            // After self.__dict__ = self, Python gives a dict's items as its attributes too.
            const bool isOwnDict = dict && Instance::attributesOf(value)->findAttribute("__dict__");
            state = isOwnDict ? script::call(Dict::scriptType, {value}) : Value(pickledStateOf(value));
        } else if (!state.isNone() && !state.as<Dict>()) {
            throw cannotPickle(value.type().name() + " (__getstate__)");
        }
        object.state = script::truth(state) ? itemOf(state) : Item();
        if (isInSlots && object.state.node()) {
            object.state = graph_.tuple({Item(), object.state});
        }
        return object;
    }

    // It is known before its contents, which may lead back to it.
    Node& filled(const Value& value, Node& node, const Values& contents) {
        known_.try_emplace(value.object(), value, node);
        node.items = itemsOf(contents);
        graph_.charge(node.items.size() * sizeof(Item));
        return node;
    }

    // NOLINTNEXTLINE(performance-unnecessary-value-param): a script's __getstate__ may change the original
    std::vector<Item> itemsOf(Values values) {
        std::vector<Item> items;
        items.reserve(values.size());
        for (const Value& value : values) {
            items.push_back(itemOf(value));
        }
        return items;
    }

    static Error cannotPickle(const std::string& name) {
        return Error("PicklingError", Text("TensorDesk cannot pickle {}.", name))
            .withHint(Text("Save tensors, arrays, numbers, text, lists and dicts, such as model.state_dict()."));
    }

    io::pickle::Graph& graph_;
    StoragePlace place_;
    std::unordered_map<const script::Object*, std::pair<Value, Item>> known_; // the Value keeps its address taken
    std::unordered_map<const Storage*, Node*> storages_;
};

} // namespace

void pickleInto(io::pickle::Graph& graph, const Value& value, StoragePlace place) {
    graph.root = Pickler(graph, place).itemOf(value);
    try {
        checkExtent(graph, "PicklingError");
    } catch (Error& error) {
        error.message = Text("this cannot be pickled: {}", error.message);
        throw;
    }
}

} // namespace td::torch
