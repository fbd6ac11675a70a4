#include "engine/autograd/Mode.h"
#include "engine/dialects/common/LayerLog.h"
#include "engine/dialects/common/LibraryWarning.h"
#include "engine/dialects/common/Surroundings.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/tf/Devices.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/keras/Keras.h"
#include "engine/dialects/tf/tracing/Tracing.h"
#include "engine/dialects/tf/training/Optimizer.h"
#include "engine/dialects/tf/training/Variable.h"
#include "engine/ops/creation/Host.h"
#include "engine/script/run/Node.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/run/Stager.h"

namespace td::tf {
namespace {

// Null unless it is a tensor or Variable.
Value* notesOf(const Value& tensor) {
    if (const Eager* eager = eagerIn(tensor)) {
        return &eager->notes;
    }
    return tensor.as<Node>() ? &tensor.as<Node>()->notes : nullptr;
}

Value newKerasVariable(Call& c) {
    if (Tracing* tracing = Tracing::current()) {
        tracing->noteNewVariable();
    }
    const EagerScope eager;
    Dense dense = toDense(c["initial"]);
    if (const std::optional<Device> device = chosenDevice(); device && !dense.isText) {
        dense.tensor = ops::toDevice(dense.tensor, *device);
    }
    Value variable = makeVariable(dense, c.text("path"), c.boolean("trainable"));
    *notesOf(variable) = makeRef<script::Dict>();
    return variable;
}

Value callOutsideTrace(Call& c) {
    const script::Stager::Scope plainPython(c.interpreter(), nullptr);
    const EagerScope eager;
    const autograd::Unrecorded unrecorded;
    return script::call(c[0]);
}

// The layers that are being called. It is native so that no Stop can leave a call behind.
struct LayerCalls final : Counted {
    Value innermost;
};

Value callWithinLayer(Call& c) {
    Values arguments = script::collect(c["args"]);
    std::vector<script::Name> keywords;
    for (const auto& [keyword, value] : c.object<script::Dict>("kwargs").items()) {
        keywords.emplace_back(script::str(keyword));
        arguments.push_back(value);
    }
    const script::Temporarily within(stateOf<LayerCalls>().innermost, c["call"]);
    const script::Arguments given{arguments, keywords};
    const Value layer = script::getItem(c["call"], 0);
    const dialects::LayerCall call(layer, {given.positional()},
                                   [](const Tensor& copy) { return numpy::makeArray(ops::onHost(copy)); });
    return call.gave(script::call(c["function"], given));
}

// The line, its text, and the bytes of it that name the library function which the learner's code is calling.
Value placeOfNewLayer(Call& c) {
    dialects::forgetLastInputOf(c[0]);
    const SourcePlace place = dialects::placeOfLearnersCall();
    return makeTuple({place.line, place.lineText, place.begin, place.end});
}

Value isReadyForLayer(Call& c) {
    const Eager* eager = eagerIn(c[0]);
    const Node* node = eager ? nullptr : c[0].as<Node>();
    if (!eager && !node) {
        return false;
    }
    const ElementType type = eager ? eager->dense.type() : node->elements;
    return type.isText || !isFloating(type.dtype) || c.text(1) == type.name();
}

Value loadKerasImages(Call& c) {
    const auto which = static_cast<dialects::ImageSet>(c.choice("name", {"mnist", "fashion_mnist", "cifar10"}));
    dialects::surroundings().offerDownload(which);
    const dialects::LabelledImages loaded = dialects::surroundings().loadImageSet(which, c.boolean("training"));
    return makeTuple({numpy::makeArray(loaded.images), numpy::makeArray(loaded.labels)});
}

Value gradientsAndVariables(Call& c) {
    std::array<Values, 2> both;
    std::size_t next = 0;
    for (const Value& value : pairsWithGradients(c[0])) {
        both[next++ % 2].push_back(value);
    }
    return makeTuple({makeList(std::move(both[0])), makeList(std::move(both[1]))});
}

} // namespace

Value kerasNoteOn(const Value& tensor, const Value& key) {
    const Value* notes = notesOf(tensor);
    const auto* dict = notes ? notes->as<script::Dict>() : nullptr;
    const Value* note = dict ? dict->find(key) : nullptr;
    return note ? *note : Value();
}

void setKerasNote(const Value& tensor, const Value& key, const Value& note) {
    Value* notes = notesOf(tensor);
    if (!notes || (note.isNone() && notes->isNone())) {
        return;
    }
    if (notes->isNone()) {
        *notes = makeRef<script::Dict>();
    }
    notes->as<script::Dict>()->set(key, note);
}

Value earlierKerasObject(const Value& type, std::initializer_list<std::pair<const char*, Value>> attributes) {
    script::RecipeParts::require(type.as<Type>() && type.as<Type>()->isScriptClass());
    const Ref<script::Instance> made = type.as<Type>()->allocate();
    for (const auto& [name, value] : attributes) {
        made->setAttribute(name, value);
    }
    return made;
}

void defineKerasSupport(ModuleBuilder& module) {
    Catalog::offer(module, "keras");
    Catalog::offer(module, "keras.losses");
    addKerasHoldings(module);
    addKerasFiles(module);
    module.function("variable", "initial, path, trainable", newKerasVariable);
    module.function("eagerly", "function", callOutsideTrace);
    // A call is the tuple (its layer, its `training`, the call around it).
    module.function("within", "call, function, args, kwargs", callWithinLayer);
    module.function("new_layer", "layer", placeOfNewLayer);
    module.function("current_call", "", [](Call&) { return stateOf<LayerCalls>().innermost; });
    // While tracing, the Variables that stand behind those given as arguments.
    module.function("originals", "variables",
                    [](Call& c) { return Tracing::current() ? Tracing::current()->valueNow(c[0]) : c[0]; });
    // Whether it is a tensor that a layer of this dtype takes as it is.
    module.function("is_ready", "x, dtype", isReadyForLayer);
    module.function("note", "tensor, key", [](Call& c) { return kerasNoteOn(c[0], c[1]); });
    module.function("set_note", "tensor, key, note", [](Call& c) {
        setKerasNote(c[0], c[1], c[2]);
        return c[0];
    });
    // Takes the result of _library.error.
    module.function("warn", "warning", dialects::noteLibraryWarning);
    module.function("load_images", "name, training", loadKerasImages);
    module.function("with_gradients", "pairs", gradientsAndVariables);
}

} // namespace td::tf
