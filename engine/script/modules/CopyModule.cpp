#include "engine/script/modules/CopyModule.h"

#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/run/Function.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/objects/Set.h"
#include "engine/script/values/objects/Subclassed.h"

#include <algorithm>

namespace td::script {
namespace {

Value memoKey(const Value& original) {
    return reinterpret_cast<std::intptr_t>(original.object());
}

// The original is kept too, so that no other object takes its address.
void rememberCopy(const Value& original, const Value& copy, Dict& memo) {
    memo.set(memoKey(original), makeTuple({copy, original}));
}

// Whether all its state is in its attributes.
bool isPlainInstance(const Value& value) {
    return Instance::of(value) && value.type().isScriptClass() && value.type().base() == &Type::root;
}

bool isItsOwnCopy(const Value& value) {
    return !value.isObject() || value.object()->isPermanent() || value.as<Str>() || value.as<Bytes>() ||
           value.as<Range>() || value.as<Complex>() || value.as<Module>() || value.as<Function>() ||
           (isCallable(value) && !Instance::attributesOf(value));
}

// Arrays, sets and the like, which hold nothing that can change.
Value copyByMethod(const Value& value) {
    if (value.type().isScriptClass() || !value.type().find("copy")) {
        throw notSupported(Text("copying a {}", typeName(value)));
    }
    return callMethod(value, "copy");
}

Value deepCopy(const Value& value, Dict& memo);

Values deepCopies(Values items, Dict& memo) {
    for (Value& item : items) {
        item = deepCopy(item, memo);
    }
    return items;
}

Value deepCopyOfTuple(const Value& value, Dict& memo) {
    const Values& items = value.as<Tuple>()->items();
    const Values copies = deepCopies(items, memo);
    if (std::ranges::equal(items, copies, [](const Value& left, const Value& right) { return left.is(right); })) {
        return value;
    }
    return &value.type() == &Tuple::scriptType ? makeTuple(copies) : call(value.type(), Arguments{copies});
}

// Of a script's subclass of a container. `copyPart` gives what the copy holds in place of a part.
Value copyOfSubclassed(const Value& value, const std::function<void(const Value&)>& onMade,
                       const std::function<Value(const Value&)>& copyPart) {
    Values parts = value.as<Tuple>() ? value.as<Tuple>()->items() : Values();
    std::ranges::transform(parts, parts.begin(), copyPart);
    const Value copy = allocateSubclassed(value.type(), value.as<Str>() ? value.as<Str>()->text() : makeTuple(parts));
    onMade(copy);
    if (const Dict* dict = value.as<Dict>()) {
        for (const auto& [key, item] : dict->items()) {
            copy.as<Dict>()->set(copyPart(key), copyPart(item));
        }
        if (value.type().find("default_factory")) {
            storeAttribute(copy, "default_factory", getAttribute(value, "default_factory"));
        }
    } else if (value.as<List>() || value.as<Set>()) {
        parts = value.as<List>() ? value.as<List>()->items() : value.as<Set>()->table().keys();
        std::ranges::transform(parts, parts.begin(), copyPart);
        call(value.type().base()->find("__init__")->value, {copy, makeTuple(parts)});
    }
    for (const auto& [name, attribute] : Instance::Attributes(Instance::attributesOf(value)->attributes())) {
        Instance::attributesOf(copy)->setAttribute(name, copyPart(attribute));
    }
    return copy;
}

Value newDeepCopy(const Value& value, Dict& memo) {
    if (value.type().find("__deepcopy__")) {
        return callMethod(value, "__deepcopy__", {memo});
    }
    if (isSubclassed(value)) {
        return copyOfSubclassed(
            value, [&](const Value& copy) { rememberCopy(value, copy, memo); },
            [&](const Value& part) { return deepCopy(part, memo); });
    }
    if (const List* list = value.as<List>()) {
        const Ref<List> copy = makeRef<List>();
        rememberCopy(value, copy, memo);
        copy->edit() = deepCopies(list->items(), memo);
        return copy;
    }
    if (const Dict* dict = value.as<Dict>()) {
        const Ref<Dict> copy = dict->emptyCopy();
        rememberCopy(value, copy, memo);
        for (const auto& [key, item] : dict->items()) {
            copy->set(deepCopy(key, memo), deepCopy(item, memo));
        }
        return copy;
    }
    if (value.as<Tuple>()) {
        return deepCopyOfTuple(value, memo);
    }
    return isPlainInstance(value) ? Value(deepCopyOfInstance(*Instance::of(value), memo)) : copyByMethod(value);
}

Value deepCopy(const Value& value, Dict& memo) {
    requireStack();
    throwIfStopped();
    if (isItsOwnCopy(value)) {
        return value;
    }
    if (const Value* known = memo.find(memoKey(value))) {
        return getItem(*known, 0);
    }
    const Value copy = newDeepCopy(value, memo);
    rememberCopy(value, copy, memo);
    return copy;
}

Value shallowCopy(Call& c) {
    const Value& value = c[0];
    if (isItsOwnCopy(value) || value.as<Tuple>()) {
        return value;
    }
    if (value.type().find("__copy__")) {
        return callMethod(value, "__copy__");
    }
    if (isSubclassed(value)) {
        return copyOfSubclassed(value, [](const Value&) {}, std::identity());
    }
    if (!isPlainInstance(value)) {
        return copyByMethod(value);
    }
    const Ref<Instance> copy = value.type().allocate();
    for (const auto& [name, attribute] : Instance::of(value)->attributes()) {
        copy->setAttribute(name, attribute);
    }
    return copy;
}

} // namespace

Ref<Instance> deepCopyOfInstance(const Instance& original, Dict& memo) {
    const Ref<Instance> copy = original.type().allocate();
    rememberCopy(original, copy, memo);
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a script's __deepcopy__ may change them
    const Instance::Attributes attributes = original.attributes();
    for (const auto& [name, attribute] : attributes) {
        copy->Instance::setAttribute(name, deepCopy(attribute, memo));
    }
    return copy;
}

void defineCopyModule(ModuleBuilder& module) {
    module.function("copy", "x", shallowCopy, "A new object that holds the same parts.");
    module.function(
        "deepcopy", "x, memo=None",
        [](Call& c) {
            const Ref<Dict> memo = c.has(1) ? Ref<Dict>(&c.object<Dict>(1)) : makeRef<Dict>();
            return deepCopy(c[0], *memo);
        },
        "A new object that holds copies of all the parts.");
}

} // namespace td::script
