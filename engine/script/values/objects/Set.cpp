#include "engine/script/values/objects/Set.h"

#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Sequence.h"
#include "engine/script/values/objects/SequenceParts.h"
#include "engine/script/values/objects/Subclassed.h"

#include <algorithm>

namespace td::script {
namespace {

class SetIterator final : public Iterator {
public:
    explicit SetIterator(Ref<Set> set) : set_(std::move(set)), size_(set_->table().size()) {}

    Recipe recipe() const override {
        Values rest;
        for (std::size_t position = *position_; position < set_->table().slots().size(); ++position) {
            if (const Value& key = set_->table().slots()[position].key; !key.isAbsent()) {
                rest.push_back(key);
            }
        }
        return {"iter", {makeTuple(std::move(rest))}};
    }

    Value next() override {
        if (set_->table().size() != size_) {
            throw Error("RuntimeError", "Set changed size during iteration")
                .withHint("Loop over a copy, made with list().");
        }
        const SetTable::Slots& slots = set_->table().slots();
        Value key = Value::absent();
        while (key.isAbsent() && *position_ < slots.size()) {
            key = slots[position_.edit(*this)++].key;
        }
        return key;
    }
    void visitReferences(References& references) const override { references.add(set_); }

private:
    Ref<Set> set_;
    std::size_t size_;
    Journaled<std::size_t> position_;
};

void addAllTo(SetTable& table, const Value& iterable) {
    if (const auto* set = iterable.as<Set>()) {
        table.merge(set->table());
        return;
    }
    if (const auto* dict = iterable.as<Dict>()) {
        table.expect(dict->size());
    }
    for (const Value& key : collect(iterable)) {
        table.add(key);
    }
}

SetTable setTableOf(const Value& iterable) {
    SetTable table;
    addAllTo(table, iterable);
    return table;
}

// The candidates that are, or are not, in `other`.
SetTable keysByMembership(const Values& candidates, const SetTable& other, bool wanted) {
    SetTable kept;
    for (const Value& key : candidates) {
        if (other.contains(key) == wanted) {
            kept.add(key);
        }
    }
    return kept;
}

// Each case walks its operands in CPython's order, which decides the order of the result.
SetTable combinedSets(BinaryOperator operation, const Set& left, const Value& right) {
    const SetTable& mine = left.table();
    if (operation == BinaryOperator::And) {
        const auto* set = right.as<Set>();
        return set && set->table().size() > mine.size() ? keysByMembership(mine.keys(), set->table(), true)
                                                        : keysByMembership(collect(right), mine, true);
    }
    if (operation == BinaryOperator::Subtract && right.as<Set>() &&
        mine.size() / 4 <= right.as<Set>()->table().size()) {
        return keysByMembership(mine.keys(), right.as<Set>()->table(), false);
    }
    SetTable result = setTableOf(operation == BinaryOperator::Xor ? right : Value(left));
    if (operation == BinaryOperator::Or) {
        addAllTo(result, right);
        return result;
    }
    for (const Value& key : operation == BinaryOperator::Xor ? mine.keys() : collect(right)) {
        if (!result.erase(key) && operation == BinaryOperator::Xor) {
            result.add(key);
        }
    }
    return result;
}

bool isSetOperator(BinaryOperator operation) {
    return operation == BinaryOperator::And || operation == BinaryOperator::Or || operation == BinaryOperator::Xor ||
           operation == BinaryOperator::Subtract;
}

bool isSubset(const SetTable& part, const SetTable& whole) {
    const NestingLevel level;
    return part.size() <= whole.size() && keysByMembership(part.keys(), whole, false).size() == 0;
}

Value combinedWithAll(const Call& c, BinaryOperator operation) {
    Ref<Set> result = makeRef<Set>(c[0].type(), setTableOf(c.self<Set>()));
    for (std::size_t i = 0; i < c.rest().size(); ++i) {
        if (operation == BinaryOperator::Or) {
            addAllTo(result->edit(), c.rest()[i]);
        } else {
            result = makeRef<Set>(c[0].type(), combinedSets(operation, i == 0 ? c.self<Set>() : *result, c.rest()[i]));
        }
    }
    return result;
}

void defineAnySet(TypeBuilder& type) {
    constexpr std::pair<const char*, BinaryOperator> combinations[] = {
        {"union", BinaryOperator::Or}, {"intersection", BinaryOperator::And}, {"difference", BinaryOperator::Subtract}};
    for (const auto& combination : combinations) {
        type.method(combination.first, "self, *others",
                    [operation = combination.second](Call& c) { return combinedWithAll(c, operation); });
    }
    type.method("symmetric_difference", "self, other, /", [](Call& c) -> Value {
        return makeRef<Set>(c[0].type(), combinedSets(BinaryOperator::Xor, c.self<Set>(), c[1]));
    });
    type.method("copy", "self", [](Call& c) -> Value { return combinedWithAll(c, BinaryOperator::Or); });
    type.method("issubset", "self, other, /",
                [](Call& c) -> Value { return isSubset(c.self<Set>().table(), setTableOf(c[1])); });
    type.method("issuperset", "self, other, /",
                [](Call& c) -> Value { return isSubset(setTableOf(c[1]), c.self<Set>().table()); });
    type.method("isdisjoint", "self, other, /",
                [](Call& c) -> Value { return combinedSets(BinaryOperator::And, c.self<Set>(), c[1]).size() == 0; });
}

SetTable& changeableTable(const Call& c) {
    if (!isInstance(c[0], Set::mutableType)) {
        throw c.wrongType(0, "set");
    }
    return c.self<Set>().edit();
}

Value popFromSet(Call& c) {
    Value key = changeableTable(c).pop();
    if (key.isAbsent()) {
        throwKeyError("pop from an empty set");
    }
    return key;
}

void defineMutableSet(TypeBuilder& type) {
    type.constructor("iterable=(), /",
                     [](Call& c) -> Value { return makeRef<Set>(Set::mutableType, setTableOf(c[0])); });
    type.function("__new__", "cls, /, *args, **kwargs", [](Call& c) { return makeAs<Set>(c[0], Set::mutableType); });
    type.method("__init__", "self, iterable=(), /", [](Call& c) -> Value {
        SetTable table = setTableOf(c[1]);
        changeableTable(c) = std::move(table);
        return {};
    });
    type.method("add", "self, item, /", [](Call& c) -> Value {
        changeableTable(c).add(c[1]);
        return {};
    });
    type.shortcut("add", [](ValueSpan given) {
        if (given.size() != 2 || &given[0].type() != &Set::mutableType) {
            return Value::absent();
        }
        static_cast<Set*>(given[0].object())->edit().add(given[1]);
        return Value();
    });
    type.method("discard", "self, item, /", [](Call& c) -> Value {
        changeableTable(c).erase(c[1]);
        return {};
    });
    type.method("remove", "self, item, /", [](Call& c) -> Value {
        if (!changeableTable(c).erase(c[1])) {
            throwKeyError(c[1]);
        }
        return {};
    });
    type.method("update", "self, *others", [](Call& c) -> Value {
        for (const Value& other : c.rest()) {
            addAllTo(changeableTable(c), other);
        }
        return {};
    });
    type.method("clear", "self", [](Call& c) -> Value {
        changeableTable(c) = {};
        return {};
    });
    type.method("pop", "self", popFromSet);
    type.lacks("intersection_update difference_update symmetric_difference_update");
    type.misspelling("append", "A set has add instead.");
}

void defineFrozenSet(TypeBuilder& type) {
    type.constructor("iterable=(), /",
                     [](Call& c) -> Value { return makeRef<Set>(Set::frozenType, setTableOf(c[0])); });
}

} // namespace

const Type Set::scriptType{"abstract_set", defineAnySet};
const Type Set::mutableType{"set", defineMutableSet, &scriptType};
const Type Set::frozenType{"frozenset", defineFrozenSet, &scriptType};

Ref<Iterator> Set::iterate() {
    return makeRef<SetIterator>(this);
}

std::string Set::repr() {
    const NestingLevel level;
    if (table_->size() == 0) {
        return type().name() + "()";
    }
    const std::string items = "{" + joinedReprs(table_->keys()) + "}";
    return isA(frozenType) ? "frozenset(" + items + ")" : items;
}

std::optional<std::size_t> Set::hash() {
    std::size_t mixed = table_->size();
    for (const SetTable::Slot& slot : table_->slots()) {
        mixed ^= slot.key.isAbsent() ? 0 : (slot.hash ^ (slot.hash << 16) ^ 89869747U) * 3644798167U;
    }
    return isA(frozenType) ? std::optional(mixed) : std::nullopt;
}

Value Set::binary(BinaryOperator operation, const Value& other, bool /*reflected*/) {
    const auto* set = other.as<Set>();
    if (set && isSetOperator(operation)) {
        return makeRef<Set>(type(), combinedSets(operation, *this, other));
    }
    if (!set || !isComparison(operation)) {
        return Value::absent();
    }
    const bool nested =
        table_->size() <= set->table_->size() ? isSubset(*table_, *set->table_) : isSubset(*set->table_, *table_);
    return nested ? compareAs(operation, table_->size(), set->table_->size()) : operation == BinaryOperator::NotEqual;
}

Value Set::inPlace(BinaryOperator operation, const Value& other) {
    if (isA(frozenType) || !other.as<Set>() || !isSetOperator(operation)) {
        return Value::absent();
    }
    if (operation == BinaryOperator::Or) {
        addAllTo(edit(), other);
    } else {
        edit() = combinedSets(operation, *this, other);
    }
    return this;
}

void Set::visitReferences(References& references) const {
    for (const SetTable::Slot& slot : table_->slots()) {
        references.addChangeable(slot.key);
    }
}

} // namespace td::script
