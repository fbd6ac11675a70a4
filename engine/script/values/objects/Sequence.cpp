#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/Quick.h"
#include "engine/script/values/objects/SequenceParts.h"
#include "engine/script/values/objects/Walking.h"

#include <algorithm>
#include <bit>

// Any comparison, repr or __index__ may run a script that changes a list, so loops here go by position.
namespace td::script {
namespace {

const Maker sequenceIteratorMaker{"iterator.sequence", [](const RecipeParts& parts) -> Value {
                                      RecipeParts::require(sequenceItems(parts[0]) != nullptr);
                                      return makeRef<SequenceIterator>(parts[0], *sequenceItems(parts[0]),
                                                                       parts.integer(1, -1));
                                  }};

// The key with its __index__ calls made, so that a list's length can be read afterwards.
Value settledKey(const Value& key) {
    const auto settle = [](const Value& part) {
        Value index = part.isObject() ? tryConvert(part, Conversion::Index) : part;
        return index.isAbsent() ? part : index;
    };
    const auto* slice = key.as<Slice>();
    if (slice && (slice->start.isObject() || slice->stop.isObject() || slice->step.isObject())) {
        return makeRef<Slice>(settle(slice->start), settle(slice->stop), settle(slice->step));
    }
    return slice ? key : settle(key);
}

std::int64_t countOf(const Values& items) {
    return static_cast<std::int64_t>(items.size());
}

Values pickedItems(const Values& items, const Slice& slice) {
    const Progression positions = slice.positions(countOf(items));
    Values picked;
    picked.reserve(positions.count);
    for (std::int64_t i = 0; i < positions.count; ++i) {
        picked.push_back(items[positions[i]]);
    }
    return picked;
}

Values repeatedItems(const Values& items, std::int64_t times) {
    Values repeated;
    if (times > 0 && !items.empty()) {
        requireRoom(times, items.size() * sizeof(Value));
        repeated.reserve(times * items.size());
        for (std::int64_t i = 0; i < times; ++i) {
            repeated.insert(repeated.end(), items.begin(), items.end());
        }
    }
    return repeated;
}

// The result of + or *. `otherItems` is null unless `other` is the same kind of sequence.
std::optional<Values> combinedItems(BinaryOperator operation, const Values& items, const Value& other,
                                    const Values* otherItems) {
    if (operation == BinaryOperator::Multiply) {
        const Value times = tryConvert(other, Conversion::Index);
        return times.isAbsent() ? std::nullopt : std::optional(repeatedItems(items, times.asInt()));
    }
    if (operation != BinaryOperator::Add || !otherItems) {
        return std::nullopt;
    }
    Values joined;
    joined.reserve(items.size() + otherItems->size());
    joined.insert(joined.end(), items.begin(), items.end());
    joined.insert(joined.end(), otherItems->begin(), otherItems->end());
    return joined;
}

Value compareItems(BinaryOperator comparison, const Values& left, const Values& right) {
    const NestingLevel level;
    for (std::size_t i = 0; i < left.size() && i < right.size(); ++i) {
        const std::pair<Value, Value> held{left[i], right[i]}; // an __eq__ may take them out of their lists
        const auto& [a, b] = held;
        if (!equalsHeld(a, b)) {
            return isEquality(comparison) ? Value(answerEquality(comparison, false)) : binary(comparison, a, b);
        }
    }
    return compareAs(comparison, left.size(), right.size());
}

bool holdsItem(const Values& items, const Value& item) {
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (equalsHeld(items[i], item)) {
            return true;
        }
        throwIfStopped();
    }
    return false;
}

} // namespace

Recipe SequenceIterator::recipe() const {
    return {"iterator.sequence", {sequence_, *position_}};
}

std::string joinedReprs(const Values& items) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        text += i > 0 ? ", " : "";
        appendText(text, repr(Value(items[i])));
    }
    return text;
}

const Type List::scriptType{"list", defineList};

Value List::getItem(const Value& key) {
    const Value settled = settledKey(key);
    const auto* slice = settled.as<Slice>();
    return slice ? makeList(pickedItems(items(), *slice)) : items()[positionIn(countOf(items()), settled, "list")];
}

bool List::setItem(const Value& key, const Value& value) {
    const Value settled = settledKey(key);
    const auto* slice = settled.as<Slice>();
    if (!slice) {
        const std::size_t position = positionIn(countOf(items()), settled, "list");
        editFor(value)[position] = value;
        return true;
    }
    const Values replacement = collect(value);
    const Progression positions = slice->positions(countOf(items()));
    Values& held = edit();
    if (positions.step == 1) {
        const auto first = held.begin() + positions.start;
        held.insert(held.erase(first, first + positions.count), replacement.begin(), replacement.end());
        return true;
    }
    if (countOf(replacement) != positions.count) {
        throw valueError(Text("cannot assign {} item(s) to a slice of {}.", replacement.size(), positions.count));
    }
    for (std::int64_t i = 0; i < positions.count; ++i) {
        held[positions[i]] = replacement[i];
    }
    return true;
}

bool List::deleteItem(const Value& key) {
    const Value settled = settledKey(key);
    Values& held = edit();
    if (const auto* slice = settled.as<Slice>()) {
        const Progression positions = slice->positions(countOf(held));
        for (std::int64_t i = 0; i < positions.count; ++i) {
            held[positions[i]] = Value::absent();
        }
        std::erase_if(held, [](const Value& item) { return item.isAbsent(); });
    } else {
        held.erase(held.begin() + static_cast<std::ptrdiff_t>(positionIn(countOf(held), settled, "list")));
    }
    return true;
}

Ref<Iterator> List::iterate() {
    return makeRef<SequenceIterator>(this, items());
}

std::optional<bool> List::contains(const Value& item) {
    return &type() == &scriptType ? holdsItem(items(), item) : Object::contains(item);
}

std::string List::repr() {
    const NestingLevel level(this);
    return level.repeats() ? "[...]" : "[" + joinedReprs(items()) + "]";
}

Value List::binary(BinaryOperator operation, const Value& other, bool /*reflected*/) {
    const auto* list = other.as<List>();
    if (list && isComparison(operation)) {
        return compareItems(operation, items(), list->items());
    }
    auto combined = combinedItems(operation, items(), other, list ? &list->items() : nullptr);
    return combined ? makeList(std::move(*combined)) : Value::absent();
}

Value List::inPlace(BinaryOperator operation, const Value& other) {
    if (operation == BinaryOperator::Add) {
        const Values added = collect(other);
        Values& held = edit();
        held.insert(held.end(), added.begin(), added.end());
    } else if (operation == BinaryOperator::Multiply && other.isIntegral()) {
        edit() = repeatedItems(items(), other.asInt());
    } else {
        return Value::absent();
    }
    return this;
}

void List::visitReferences(References& references) const {
    for (const Value& value : items()) {
        references.addChangeable(value);
    }
}

const Type Tuple::scriptType{"tuple", defineTuple};

Value Tuple::getItem(const Value& key) {
    const auto* slice = key.as<Slice>();
    return slice ? derived(pickedItems(items_, *slice)) : items_[positionIn(countOf(items_), key, "tuple")];
}

Ref<Iterator> Tuple::iterate() {
    return makeRef<SequenceIterator>(this, items_);
}

std::optional<bool> Tuple::contains(const Value& item) {
    return &type() == &scriptType ? holdsItem(items_, item) : Object::contains(item);
}

std::string Tuple::repr() {
    const NestingLevel level(this);
    return level.repeats() ? "(...)" : "(" + joinedReprs(items_) + (items_.size() == 1 ? ",)" : ")");
}

// CPython's variant of xxHash, since it decides the order in which a set of tuples prints.
std::optional<std::size_t> Tuple::hash() {
    constexpr std::uint64_t primes[] = {11400714785074694791ULL, 14029467366897019727ULL, 2870177450012600261ULL};
    const NestingLevel level;
    std::uint64_t mixed = primes[2];
    for (const Value& item : items_) {
        mixed = std::rotl(mixed + quickHash(item) * primes[1], 31) * primes[0];
    }
    return mixed + (items_.size() ^ primes[2] ^ 3527539U);
}

Value Tuple::binary(BinaryOperator operation, const Value& other, bool /*reflected*/) {
    const auto* tuple = other.as<Tuple>();
    if (tuple && isComparison(operation)) {
        return compareItems(operation, items_, tuple->items_);
    }
    auto combined = combinedItems(operation, items_, other, tuple ? &tuple->items_ : nullptr);
    return combined ? derived(std::move(*combined)) : Value::absent();
}

void Tuple::visitReferences(References& references) const {
    for (const Value& value : items_) {
        references.add(value);
    }
}

Value Tuple::derived(Values items) const {
    return makeTuple(std::move(items));
}

void defineTupleFields(TypeBuilder& type, std::initializer_list<std::string_view> fields) {
    int position = 0;
    for (const std::string_view field : fields) {
        type.property(field, [index = position++](Call& c) { return c.self<Tuple>().Tuple::getItem(index); });
    }
}

Value makeList(Values items) {
    return makeRef<List>(std::move(items));
}

Value makeTuple(Values items) {
    return makeRef<Tuple>(std::move(items));
}

const Values* sequenceItems(const Value& value) {
    if (const auto* list = value.as<List>()) {
        return &list->items();
    }
    const auto* tuple = value.as<Tuple>();
    return tuple ? &tuple->items() : nullptr;
}

} // namespace td::script
