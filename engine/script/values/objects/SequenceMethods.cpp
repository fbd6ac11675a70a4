#include "engine/script/binding/Native.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/Quick.h"
#include "engine/script/values/objects/SequenceParts.h"
#include "engine/script/values/objects/Subclassed.h"

#include <algorithm>

namespace td::script {
namespace {

const Values& receiverItems(const Call& c) {
    const Values* items = sequenceItems(c[0]);
    if (!items) {
        throw c.wrongType(0, "a list or a tuple");
    }
    return *items;
}

std::int64_t positionOfItem(const Call& c, const Value& start, const Value& stop) {
    const Values& items = receiverItems(c);
    const Progression positions = makeRef<Slice>(start, stop, Value())->positions(length(c[0]));
    for (std::int64_t i = 0; i < positions.count && positions[i] < std::ssize(items); ++i) {
        if (equalsHeld(items[positions[i]], c[1])) {
            return positions[i];
        }
    }
    throw valueError(Text("{} is not in {}", repr(c[1]), typeName(c[0])));
}

Value countEqualItems(Call& c) {
    const Values& items = receiverItems(c);
    const Value& wanted = c[1];
    std::int64_t count = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
        count += equalsHeld(items[i], wanted) ? 1 : 0;
    }
    return count;
}

void defineSequenceSearching(TypeBuilder& type) {
    type.method("index", "self, value, start=None, stop=None, /",
                [](Call& c) -> Value { return positionOfItem(c, c[2], c[3]); });
    type.method("count", "self, value, /", countEqualItems);
    type.misspelling("shape", "Only tensors and arrays have a shape. Use len(), or make a tensor of it first.");
}

Value insertItem(Call& c) {
    const std::int64_t index = c.integer(1);
    Values& items = c.self<List>().edit();
    const std::int64_t count = std::ssize(items);
    items.insert(items.begin() + std::clamp<std::int64_t>(index < 0 ? index + count : index, 0, count), c[2]);
    return {};
}

Value popItem(Call& c) {
    List& list = c.self<List>();
    const std::int64_t index = c.integer(1);
    Value item = list.getItem(index);
    list.deleteItem(index);
    return item;
}

Value sortInPlace(Call& c) {
    List& list = c.self<List>();
    Values sorted = sortedValues(Values(list.items()), c["key"], truth(c["reverse"]));
    list.edit() = std::move(sorted);
    return {};
}

} // namespace

void defineList(TypeBuilder& type) {
    type.constructor("iterable=(), /", [](Call& c) -> Value { return makeList(collect(c[0])); });
    type.function("__new__", "cls, /, *args, **kwargs", [](Call& c) { return makeAs<List>(c[0], List::scriptType); });
    type.method("__init__", "self, iterable=(), /", [](Call& c) -> Value {
        Values items = collect(c[1]);
        c.self<List>().edit() = std::move(items);
        return {};
    });
    defineSequenceSearching(type);
    type.method(
        "append", "self, item, /",
        [](Call& c) -> Value {
            c.self<List>().edit().push_back(c[1]);
            return {};
        },
        "Adds one item at the end.");
    type.shortcut("append", [](ValueSpan given) {
        List* list = given.size() == 2 ? given[0].exactly<List>() : nullptr;
        if (list) {
            list->editFor(given[1]).push_back(given[1]);
        }
        return list ? Value() : Value::absent();
    });
    type.method(
        "extend", "self, iterable, /",
        [](Call& c) -> Value {
            c.self<List>().inPlace(BinaryOperator::Add, c[1]);
            return {};
        },
        "Adds all the items at the end.");
    type.method("insert", "self, index, item, /", insertItem);
    type.method("pop", "self, index=-1, /", popItem, "Removes an item and returns it.");
    type.shortcut("pop", [](ValueSpan given) {
        List* list = given.size() == 1 ? given[0].exactly<List>() : nullptr;
        if (!list || list->items().empty()) {
            return Value::absent();
        }
        Values& items = list->editFor({});
        Value last = std::move(items.back());
        items.pop_back();
        return last;
    });
    type.method("remove", "self, value, /", [](Call& c) -> Value {
        c.self<List>().deleteItem(positionOfItem(c, {}, {}));
        return {};
    });
    type.method("clear", "self", [](Call& c) -> Value {
        c.self<List>().edit() = {};
        return {};
    });
    type.method("reverse", "self", [](Call& c) -> Value {
        Values& items = c.self<List>().edit();
        std::reverse(items.begin(), items.end());
        return {};
    });
    type.method("sort", "self, *, key=None, reverse=False", sortInPlace, "Sorts the list itself, and returns None.");
    type.method("copy", "self", [](Call& c) -> Value { return makeList(c.self<List>().items()); });
    type.misspelling("push", "Use append.");
    type.misspelling("add", "Use append.");
    type.misspelling("length", "Write len(items).");
}

void defineTuple(TypeBuilder& type) {
    type.constructor("iterable=(), /", [](Call& c) -> Value { return makeTuple(collect(c[0])); });
    type.function("__new__", "cls, iterable=(), /",
                  [](Call& c) { return makeAs<Tuple>(c[0], Tuple::scriptType, collect(c[1])); });
    defineSequenceSearching(type);
    type.misspelling("append", "A tuple cannot change. Make a list of it first, with list().");
}

} // namespace td::script
