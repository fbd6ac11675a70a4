#include "engine/base/Stop.h"
#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Exception.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/objects/Walking.h"

namespace td::script {
namespace {

class CountingIterator final : public Iterator {
public:
    CountingIterator(std::int64_t count, std::function<Value(std::int64_t)> item, Recipe start)
        : count_(count), item_(std::move(item)), start_(std::move(start)) {}

    Value next() override { return *position_ < count_ ? item_(position_.edit(*this)++) : Value::absent(); }

    Recipe recipe() const override {
        Values parts = start_.parts;
        parts.insert(parts.begin(), {*position_, start_.maker ? start_.maker : ""});
        return {start_.maker ? "iterator.counting" : nullptr, std::move(parts)};
    }
    static Value remake(const RecipeParts& parts) {
        Value made = Maker::make(parts.text(1), parts.from(2));
        auto& iterator = RecipeParts({&made, 1}).object<CountingIterator>(0);
        iterator.position_.edit(iterator) = parts.integer(0);
        return made;
    }

private:
    std::int64_t count_;
    std::function<Value(std::int64_t)> item_;
    Recipe start_;
    Journaled<std::int64_t> position_;
};

// Walks a script's object by __next__ until StopIteration, or by __getitem__ until IndexError.
class ScriptedIterator final : public Iterator {
public:
    ScriptedIterator(Value source, bool byIndex, std::int64_t position = 0)
        : source_(std::move(source)), byIndex_(byIndex), position_(position) {}

    Recipe recipe() const override { return {"iterator.scripted", {source_, byIndex_, *position_}}; }

    Value next() override {
        try {
            return byIndex_ ? script::getItem(source_, position_.edit(*this)++) : callSpecial(source_, "__next__"_name);
        } catch (const Error& error) {
            if (!isRaisedAs(error, "StopIteration") && !(byIndex_ && isRaisedAs(error, "IndexError"))) {
                throw;
            }
            return Value::absent();
        }
    }
    void visitReferences(References& references) const override { references.add(source_); }

private:
    Value source_;
    bool byIndex_;
    Journaled<std::int64_t> position_;
};

const Maker startMaker{"iter", [](const RecipeParts& parts) -> Value { return parts.object<Object>(0).iterate(); }};
const Maker countingMaker{"iterator.counting", CountingIterator::remake};
const Maker scriptedMaker{"iterator.scripted", [](const RecipeParts& parts) -> Value {
                              return makeRef<ScriptedIterator>(parts[0], parts.flag(1),
                                                               parts.integer(2, 0, INT64_MAX / 2));
                          }};

Ref<Iterator> iteratorFromSpecial(const Value& result) {
    if (auto* iterator = result.as<Iterator>()) {
        return iterator;
    }
    if (!findOverride(result, "__next__"_name)) {
        throw typeError(Text("{} must return {}, not {}.", "__iter__", "an iterator", typeName(result)));
    }
    return makeRef<ScriptedIterator>(result, false);
}

Value nextOrStopIteration(Call& c) {
    return c.self<Iterator>().itemOrStop(c.self<Iterator>().next());
}

} // namespace

const Type Iterator::scriptType{"iterator", [](TypeBuilder& type) {
                                    type.method("__next__", "self", nextOrStopIteration);
                                    type.misspelling("next", "Write next(iterator) instead.");
                                }};

Value Iterator::itemOrStop(Value item) {
    if (!item.isAbsent()) {
        return item;
    }
    if (const Value result = takeResult(); !result.isNone()) {
        script::call(builtinException("StopIteration"), {result}).as<Exception>()->raise();
    }
    throw Error("StopIteration", {});
}

Value PairIterator::nextPairAsTuple() {
    Values pair(2);
    return nextPair(pair[0], pair[1]) ? makeTuple(std::move(pair)) : Value::absent();
}

Ref<Iterator> makeIterator(std::int64_t count, std::function<Value(std::int64_t)> item, Recipe start) {
    return makeRef<CountingIterator>(count, std::move(item), std::move(start));
}

Ref<Iterator> makeIterator(Values items) {
    return makeRef<Tuple>(std::move(items))->iterate();
}

Ref<Iterator> tryIterate(const Value& value) {
    if (!isScripted(value)) {
        return value.isObject() ? value.object()->iterate() : nullptr;
    }
    if (const Value result = callSpecial(value, "__iter__"_name); !result.isAbsent()) {
        return iteratorFromSpecial(result);
    }
    Ref<Iterator> native = value.object()->iterate();
    return !native && findOverride(value, "__getitem__"_name) ? makeRef<ScriptedIterator>(value, true) : native;
}

Ref<Iterator> iterate(const Value& iterable) {
    Ref<Iterator> iterator = tryIterate(iterable);
    if (!iterator) {
        throw typeError(Text("'{}' object is not iterable.", typeName(iterable)))
            .withHint(iterable.isInt() ? Text("To count, write range({}).", iterable.asInt()) : Text());
    }
    return iterator;
}

Values collect(const Value& iterable) {
    if (const Values* items = sequenceItems(iterable); items && !findOverride(iterable, "__iter__"_name)) {
        return *items;
    }
    Values items;
    if (const auto* range = iterable.as<Range>()) {
        requireRoom(range->numbers().count, sizeof(Value));
        items.reserve(range->numbers().count);
    }
    const Ref<Iterator> iterator = iterate(iterable);
    for (Value item = nextOf(*iterator); !item.isAbsent(); item = nextOf(*iterator)) {
        items.push_back(std::move(item));
        throwIfStopped();
    }
    return items;
}

} // namespace td::script
