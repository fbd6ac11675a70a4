#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/modules/builtins/Builtins.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/Quick.h"
#include "engine/script/values/ValueBuffer.h"
#include "engine/script/values/objects/DictParts.h"
#include "engine/script/values/objects/Exception.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/objects/SequenceParts.h"
#include "engine/script/values/objects/Set.h"
#include "engine/script/values/objects/Walking.h"

#include <algorithm>

namespace td::script {
namespace {

class EnumerateIterator final : public PairIterator {
public:
    static const Type scriptType;

    EnumerateIterator(const Value& iterable, std::int64_t start)
        : PairIterator(scriptType, true), source_(script::iterate(iterable)), start_(start) {}

    Recipe recipe() const override { return {"enumerate", {source_, static_cast<std::uint64_t>(start_) + *count_}}; }

    Value next() override { return nextPairAsTuple(); }
    bool nextPair(Value& first, Value& second) override {
        requireStack();
        second = nextOf(*source_);
        if (second.isAbsent()) {
            return false;
        }
        std::int64_t number = 0;
        if (__builtin_add_overflow(start_, count_.edit(*this)++, &number)) {
            throw integerOverflow();
        }
        first = number;
        return true;
    }
    void visitReferences(References& references) const override { references.add(source_); }

private:
    Ref<Iterator> source_;
    std::int64_t start_;
    Journaled<std::int64_t> count_;
};

// zip, or with a function, map.
class ParallelIterator final : public PairIterator {
public:
    static const Type zipType;
    static const Type mapType;

    ParallelIterator(Value function, ValueSpan iterables, bool strict)
        : PairIterator(function.isAbsent() ? zipType : mapType, function.isAbsent() && iterables.size() == 2),
          function_(std::move(function)), strict_(strict) {
        sources_.reserve(iterables.size());
        for (const Value& iterable : iterables) {
            sources_.push_back(script::iterate(iterable));
        }
    }

    Recipe recipe() const override {
        Values parts{function_, strict_};
        parts.insert(parts.end(), sources_.begin(), sources_.end());
        return {"zip", std::move(parts)};
    }

    Value next() override {
        requireStack();
        ValueBuffer items(ValueBuffer::Room{sources_.size()});
        for (const Ref<Iterator>& source : sources_) {
            Value item = nextOf(*source);
            if (item.isAbsent()) {
                requireEqualLengths(items.size());
                return item;
            }
            items.append(std::move(item));
        }
        if (sources_.empty()) {
            return Value::absent();
        }
        const ValueSpan all = items.from(0);
        return function_.isAbsent() ? makeTuple(Values(all.begin(), all.end()))
                                    : script::call(function_, Arguments{all});
    }
    bool nextPair(Value& first, Value& second) override {
        requireStack();
        first = nextOf(*sources_[0]);
        second = first.isAbsent() ? Value::absent() : nextOf(*sources_[1]);
        if (second.isAbsent()) {
            requireEqualLengths(first.isAbsent() ? 0 : 1);
        }
        return !second.isAbsent();
    }
    void visitReferences(References& references) const override {
        references.add(function_);
        for (const Ref<Iterator>& source : sources_) {
            references.add(source);
        }
    }

private:
    void requireEqualLengths(std::size_t ended) const {
        const auto goesOn = [](const Ref<Iterator>& source) { return !source->next().isAbsent(); };
        if (strict_ && (ended > 0 || std::ranges::any_of(sources_, goesOn))) {
            throw valueError("the arguments of zip() have different lengths.");
        }
    }

    Value function_;
    std::vector<Ref<Iterator>, heap::Allocator<Ref<Iterator>>> sources_;
    bool strict_;
};

class FilterIterator final : public Iterator {
public:
    static const Type scriptType;

    FilterIterator(Value test, const Value& iterable)
        : Iterator(scriptType), test_(std::move(test)), source_(script::iterate(iterable)) {}

    Recipe recipe() const override { return {"filter", {test_, source_}}; }

    Value next() override {
        requireStack();
        Value item = nextOf(*source_);
        for (; !item.isAbsent() && !(test_.isNone() ? quickTruth(item) : quickTruth(script::call(test_, {item})));
             item = nextOf(*source_)) {
            throwIfStopped();
        }
        return item;
    }
    void visitReferences(References& references) const override {
        references.add(test_);
        references.add(source_);
    }

private:
    Value test_;
    Ref<Iterator> source_;
};

Value reversedFrom(const Value& sequence, std::int64_t count) {
    const auto item = [sequence, count](std::int64_t taken) {
        const std::int64_t position = count - 1 - taken;
        if (const List* list = sequence.exactly<List>()) {
            return position < std::ssize(list->items()) ? list->items()[position] : Value::absent();
        }
        return sequence.as<List>() && position >= length(sequence) ? Value::absent() : getItem(sequence, position);
    };
    return makeIterator(count, item, {"reversed", {sequence, count}});
}

const Maker builtinIteratorMakers[] = {
    {"enumerate",
     [](const RecipeParts& parts) -> Value {
         return makeRef<EnumerateIterator>(parts.object<Iterator>(0), parts.integer(1, INT64_MIN));
     }},
    {"zip",
     [](const RecipeParts& parts) -> Value {
         return makeRef<ParallelIterator>(parts.orAbsent(0), parts.from(2).all(), parts.flag(1));
     }},
    {"filter",
     [](const RecipeParts& parts) -> Value { return makeRef<FilterIterator>(parts[0], parts.object<Iterator>(1)); }},
    {"reversed", [](const RecipeParts& parts) { return reversedFrom(parts[0], parts.integer(1)); }},
};

Type::Definition constructedBy(const char* signature, PlainBody body, const char* help) {
    return [=](TypeBuilder& type) { type.constructor(signature, body, help); };
}

const Type EnumerateIterator::scriptType{
    "enumerate",
    constructedBy(
        "iterable, start=0", [](Call& c) -> Value { return makeRef<EnumerateIterator>(c[0], c.integer(1)); },
        "Pairs each item with its number."),
    &Iterator::scriptType};
const Type ParallelIterator::zipType{
    "zip",
    constructedBy(
        "*iterables, strict=False",
        [](Call& c) -> Value { return makeRef<ParallelIterator>(Value::absent(), c.rest(), c.boolean(0)); },
        "Walks several sequences side by side."),
    &Iterator::scriptType};
const Type ParallelIterator::mapType{
    "map",
    constructedBy(
        "function, iterable, /, *iterables",
        [](Call& c) -> Value { return makeRef<ParallelIterator>(c[0], c.arguments().values.subspan(1), false); },
        "Calls the function on each item."),
    &Iterator::scriptType};
const Type FilterIterator::scriptType{"filter",
                                      constructedBy(
                                          "function, iterable, /",
                                          [](Call& c) -> Value { return makeRef<FilterIterator>(c[0], c[1]); },
                                          "The items for which the function is true."),
                                      &Iterator::scriptType};

Value nextItem(Call& c) {
    if (!c[0].as<Iterator>() && !findOverride(c[0], "__next__"_name)) {
        throw typeError(Text("'{}' object is not an iterator.", typeName(c[0])))
            .withHint("Make one first: next(iter(items))");
    }
    try {
        const Name next = "__next__"_name;
        Iterator* native = c[0].as<Iterator>();
        if (!native || c[0].type().find(next) != Iterator::scriptType.findOwn(next)) {
            return callMethod(c[0], next);
        }
        Value item = native->next();
        if (item.isAbsent() && c.given(1)) { // without the cost of an exception
            native->takeResult();
            return c[1];
        }
        return native->itemOrStop(std::move(item));
    } catch (const Error& error) {
        if (!c.given(1) || !isRaisedAs(error, "StopIteration")) {
            throw;
        }
        return c[1];
    }
}

Value iteratorOf(Call& c) {
    if (c.given(1)) {
        throw notSupported(Text("iter() with a sentinel"));
    }
    Value own = callSpecial(c[0], "__iter__"_name);
    return own.isAbsent() ? iterate(c[0]) : own;
}

Value reversedItems(Call& c) {
    if (c[0].type().find("__reversed__")) {
        return callMethod(c[0], "__reversed__");
    }
    if (c[0].as<Iterator>() || c[0].as<Set>()) {
        throw typeError(Text("'{}' object is not reversible.", typeName(c[0])))
            .withHint("Make a list of it first, with list().");
    }
    const Value sequence = c[0].as<Dict>() || c[0].as<DictView>() ? makeList(collect(c[0])) : c[0];
    return reversedFrom(sequence, length(sequence));
}

// Whether some item has this truth.
bool someItemIs(const Value& iterable, bool wanted) {
    const Ref<Iterator> iterator = iterate(iterable);
    for (Value item = nextOf(*iterator); !item.isAbsent(); item = nextOf(*iterator)) {
        if (quickTruth(item) == wanted) {
            return true;
        }
        throwIfStopped();
    }
    return false;
}

} // namespace

void addIterationBuiltins(ModuleBuilder& builtins) {
    builtins.type(EnumerateIterator::scriptType);
    builtins.type(ParallelIterator::zipType);
    builtins.type(ParallelIterator::mapType);
    builtins.type(FilterIterator::scriptType);
    builtins.function(
        "len", "object, /", [](Call& c) -> Value { return length(c[0]); },
        "The number of items; for a tensor, the size of its first axis.");
    builtins.shortcut("len", [](ValueSpan given) -> Value {
        if (given.size() != 1 || !given[0].isObject() || isScripted(given[0])) {
            return Value::absent();
        }
        if (const List* list = given[0].exactly<List>()) {
            return list->items().size();
        }
        if (const Str* text = given[0].exactly<Str>()) {
            return text->characterCount();
        }
        const std::optional<std::int64_t> count = given[0].object()->length();
        return count ? *count : Value::absent();
    });
    builtins.function("iter", "iterable, sentinel=None, /", iteratorOf);
    builtins.function("next", "iterator, default=None, /", nextItem);
    builtins.function("reversed", "sequence, /", reversedItems);
    builtins.function(
        "sorted", "iterable, /, *, key=None, reverse=False",
        [](Call& c) -> Value { return makeList(sortedValues(collect(c[0]), c[1], truth(c[2]))); },
        "A new list of the items, in order.");
    builtins.function("any", "iterable, /", [](Call& c) -> Value { return someItemIs(c[0], true); });
    builtins.function("all", "iterable, /", [](Call& c) -> Value { return !someItemIs(c[0], false); });
}

} // namespace td::script
