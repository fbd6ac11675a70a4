#include "engine/script/binding/Native.h"
#include "engine/script/values/objects/DictParts.h"
#include "engine/script/values/objects/Subclassed.h"

namespace td::script {
namespace {

Value viewOfDict(const Call& c, DictView::Part part) {
    return makeRef<DictView>(&c.self<Dict>(), part);
}

Value popKey(Call& c) {
    Value value = c.self<Dict>().erase(c[1]);
    if (value.isAbsent() && !c.given(2)) {
        throwKeyError(c[1]);
    }
    return value.isAbsent() ? c[2] : value;
}

Value popEnd(Dict& dict, bool last) {
    if (dict.size() == 0) {
        throwKeyError("dictionary is empty");
    }
    const Value key = last ? dict.table().entries().back().key : dict.iterate()->next();
    Value pair = makeTuple({key, dict.getItem(key)});
    dict.deleteItem(key);
    return pair;
}

Value setDefault(Call& c) {
    Dict& dict = c.self<Dict>();
    if (const Value* value = dict.find(c[1])) {
        return *value;
    }
    dict.set(c[1], c[2]);
    return c[2];
}

Value dictFromKeys(Call& c) {
    Value dict = call(c[0]);
    for (const Value& key : collect(c[1])) {
        setItem(dict, key, c[2]);
    }
    return dict;
}

Value moveToEnd(Call& c) {
    Dict& dict = c.self<Dict>();
    const Value value = dict.getItem(c[1]);
    dict.deleteItem(c[1]);
    const auto others = c.boolean("last") ? std::vector<std::pair<Value, Value>>() : dict.items();
    if (!others.empty()) {
        dict.clear();
    }
    dict.set(c[1], value);
    for (const auto& [key, other] : others) {
        dict.set(key, other);
    }
    return {};
}

} // namespace

Value filledFromCall(const Ref<Dict>& dict, const Call& c, int source) {
    dict->update(c[source]);
    for (const auto& [name, value] : c.extraKeywords()) {
        dict->set(name.text(), value);
    }
    return dict;
}

void defineDict(TypeBuilder& type) {
    type.constructor("source=(), /, **kwargs", [](Call& c) -> Value { return filledFromCall(makeRef<Dict>(), c, 0); });
    type.method("keys", "self", [](Call& c) -> Value { return viewOfDict(c, DictView::Part::Keys); });
    type.method("values", "self", [](Call& c) -> Value { return viewOfDict(c, DictView::Part::Values); });
    type.method(
        "items", "self", [](Call& c) -> Value { return viewOfDict(c, DictView::Part::Items); },
        "The (key, value) pairs.");
    type.method(
        "get", "self, key, default=None, /",
        [](Call& c) -> Value {
            const Value* value = c.self<Dict>().find(c[1]);
            return value ? *value : c[2];
        },
        "The value for a key, or the default if the key is missing.");
    type.shortcut("get", [](ValueSpan given) {
        const Dict* dict = given.size() == 2 || given.size() == 3 ? given[0].exactly<Dict>() : nullptr;
        if (!dict || (given[1].isObject() && !given[1].exactly<Str>())) {
            return Value::absent();
        }
        const Value* value = dict->find(given[1]);
        return value ? *value : given.size() == 3 ? given[2] : Value();
    });
    type.method("pop", "self, key, default=None, /", popKey);
    type.method("popitem", "self", [](Call& c) -> Value { return popEnd(c.self<Dict>(), true); });
    type.method("setdefault", "self, key, default=None, /", setDefault);
    type.method("update", "self, source=(), /, **kwargs", [](Call& c) -> Value {
        filledFromCall(&c.self<Dict>(), c, 1);
        return {};
    });
    type.function("__new__", "cls, /, *args, **kwargs", [](Call& c) { return makeAs<Dict>(c[0], Dict::scriptType); });
    type.alias("__init__", "update");
    type.method("clear", "self", [](Call& c) -> Value {
        c.self<Dict>().clear();
        return {};
    });
    type.method("copy", "self", [](Call& c) -> Value {
        const Ref<Dict> copy = c.self<Dict>().emptyCopy();
        copy->replaceTable(c.self<Dict>().table());
        return copy;
    });
    type.classMethod("fromkeys", "cls, iterable, value=None, /", dictFromKeys);
    type.misspelling("iteritems", "That is Python 2. Use items.");
    type.misspelling("has_key", "That is Python 2. Write key in d.");
}

void defineOrderedDict(TypeBuilder& type) {
    type.constructor("source=(), /, **kwargs",
                     [](Call& c) -> Value { return filledFromCall(makeRef<Dict>(Dict::orderedType), c, 0); });
    type.function("__new__", "cls, /, *args, **kwargs",
                  [](Call& c) { return makeAs<Dict>(c[0], Dict::orderedType, Dict::orderedType); });
    type.method("popitem", "self, last=True", [](Call& c) -> Value { return popEnd(c.self<Dict>(), c.boolean(1)); });
    type.method("move_to_end", "self, key, last=True", moveToEnd);
}

} // namespace td::script
