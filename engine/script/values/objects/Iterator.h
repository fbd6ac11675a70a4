#pragma once

#include "engine/script/values/Recipe.h"
#include "engine/script/values/Value.h"

namespace td::script {

// Keep a subclass's position in a Journaled member: a script can hold an iterator from one statement to the next.
class Iterator : public Object {
public:
    static const Type scriptType;

    // Which of the classes in Walking.h it is, if any.
    enum class Manner : std::uint8_t { Other, Range, Sequence, Pairs };

    // `type` derives from scriptType.
    explicit Iterator(const Type& type = scriptType, Manner manner = Manner::Other) : Object(type), manner_(manner) {}

    Manner manner() const { return manner_; }

    // The next item, or Value::absent() at the end.
    virtual Value next() = 0;
    // At the end: what a generator returned, given once.
    virtual Value takeResult() { return {}; }
    // The item, or for an absent one the StopIteration that ends this iterator.
    Value itemOrStop(Value item);

    Ref<Iterator> iterate() override { return this; }

private:
    Manner manner_;
};

// Yields item(0) to item(count - 1), each computed when it is asked for.
// To be saved, it needs the recipe of such an iterator at its start; {"iter", {source}} repeats source.iterate().
Ref<Iterator> makeIterator(std::int64_t count, std::function<Value(std::int64_t)> item, Recipe start = {});
// Yields the items, as a generator would.
Ref<Iterator> makeIterator(Values items);

} // namespace td::script
