#include "engine/script/binding/Native.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Walking.h"

#include <algorithm>
#include <limits>

namespace td::script {
namespace {

Progression progressionTo(std::int64_t start, std::int64_t stop, std::int64_t step) {
    if (step > 0 ? start >= stop : start <= stop) {
        return {start, step, 0};
    }
    const auto bits = [](std::int64_t number) { return static_cast<std::uint64_t>(number); };
    const std::uint64_t distance = step > 0 ? bits(stop) - bits(start) : bits(start) - bits(stop);
    const std::uint64_t count = step == 1 ? distance : (distance - 1) / (step > 0 ? bits(step) : 0 - bits(step)) + 1;
    if (count > bits(std::numeric_limits<std::int64_t>::max())) {
        throw integerOverflow();
    }
    return {start, step, static_cast<std::int64_t>(count)};
}

struct SliceBounds {
    std::int64_t start;
    std::int64_t stop;
    std::int64_t step;
};

SliceBounds boundsWithin(const Slice& slice, std::int64_t length) {
    const std::int64_t step = slice.step.isNone() ? 1 : toIndex(slice.step);
    if (step == 0) {
        throw valueError("slice step cannot be zero.");
    }
    const std::int64_t lowest = step > 0 ? 0 : -1;
    const std::int64_t highest = length + lowest;
    const auto bound = [&](const Value& written, std::int64_t usual) {
        const std::int64_t index = written.isInt() ? written.asInt() : written.isNone() ? 0 : toIndex(written);
        return written.isNone() ? usual : std::clamp(index < 0 ? index + length : index, lowest, highest);
    };
    return {bound(slice.start, step > 0 ? lowest : highest), bound(slice.stop, step > 0 ? highest : lowest), step};
}

Value slicePartsAsTuple(const Slice& slice) {
    return makeTuple({slice.start, slice.stop, slice.step});
}

void defineSlice(TypeBuilder& type) {
    type.constructor("start, stop=None, step=None, /", [](Call& c) -> Value {
        return c.given(1) ? makeRef<Slice>(c[0], c[1], c[2]) : makeRef<Slice>(Value(), c[0], Value());
    });
    type.property("start", [](Call& c) -> Value { return c.self<Slice>().start; });
    type.property("stop", [](Call& c) -> Value { return c.self<Slice>().stop; });
    type.property("step", [](Call& c) -> Value { return c.self<Slice>().step; });
    type.method("indices", "self, length, /", [](Call& c) -> Value {
        if (c.integer(1) < 0) {
            throw valueError("the length must not be negative.");
        }
        const SliceBounds bounds = boundsWithin(c.self<Slice>(), c.integer(1));
        return makeTuple({bounds.start, bounds.stop, bounds.step});
    });
}

const Maker rangeIteratorMaker{"iterator.range", [](const RecipeParts& parts) -> Value {
                                   return makeRef<RangeIterator>(Progression{
                                       parts.integer(0, INT64_MIN), parts.integer(1, INT64_MIN), parts.integer(2)});
                               }};

// Equal for ranges that hold the same numbers.
Value rangeEssence(const Progression& numbers) {
    return makeTuple(
        {numbers.count, numbers.count > 0 ? numbers.start : Value(), numbers.count > 1 ? numbers.step : Value()});
}

Value constructRange(Call& c) {
    return c.given(1) ? makeRef<Range>(toIndex(c[0]), toIndex(c[1]), toIndex(c[2]))
                      : makeRef<Range>(0, toIndex(c[0]), 1);
}

void defineRange(TypeBuilder& type) {
    type.constructor("start, stop=None, step=1, /", constructRange,
                     "Whole numbers from start up to, but without, stop. range(n) counts from 0.");
    type.constructorShortcut([](ValueSpan given) {
        const bool isPlain = (given.size() == 1 || given.size() == 2) && given.front().isInt() && given.back().isInt();
        return isPlain ? makeRef<Range>(given.size() == 2 ? given[0].asInt() : 0, given.back().asInt(), 1)
                       : Value::absent();
    });
    type.property("start", [](Call& c) -> Value { return c.self<Range>().numbers().start; });
    type.property("stop", [](Call& c) -> Value { return c.self<Range>().stop(); });
    type.property("step", [](Call& c) -> Value { return c.self<Range>().numbers().step; });
    type.lacks("index count");
}

const Type ellipsisType{"ellipsis"};

struct EllipsisObject final : Object {
    EllipsisObject() : Object(ellipsisType) { makePermanent(); }
    std::string repr() override { return "Ellipsis"; }
};

} // namespace

const Type Slice::scriptType{"slice", defineSlice};

Progression Slice::positions(std::int64_t length) const {
    const SliceBounds bounds = boundsWithin(*this, length);
    return progressionTo(bounds.start, bounds.stop, bounds.step);
}

std::string Slice::repr() {
    return "slice" + script::repr(slicePartsAsTuple(*this));
}

Value Slice::binary(BinaryOperator operation, const Value& other, bool /*reflected*/) {
    const auto* slice = other.as<Slice>();
    return slice && isComparison(operation)
               ? script::binary(operation, slicePartsAsTuple(*this), slicePartsAsTuple(*slice))
               : Value::absent();
}

const Type Range::scriptType{"range", defineRange};

Range::Range(std::int64_t start, std::int64_t stop, std::int64_t step) : Object(scriptType), stop_(stop) {
    if (step == 0) {
        throw valueError("the step of a range must not be zero.");
    }
    numbers_ = progressionTo(start, stop, step);
}

Value Range::getItem(const Value& key) {
    const auto* slice = key.as<Slice>();
    if (!slice) {
        return numbers_[static_cast<std::int64_t>(positionIn(numbers_.count, key, "range"))];
    }
    const SliceBounds bounds = boundsWithin(*slice, numbers_.count);
    return makeRef<Range>(numbers_[bounds.start], numbers_[bounds.stop],
                          numberBinary(BinaryOperator::Multiply, numbers_.step, bounds.step).asInt());
}

Recipe RangeIterator::recipe() const {
    return {"iterator.range", {numbers_[*position_], numbers_.step, numbers_.count - *position_}};
}

Ref<Iterator> Range::iterate() {
    return makeRef<RangeIterator>(numbers_);
}

std::optional<bool> Range::contains(const Value& item) {
    if (!item.isIntegral()) {
        return Object::contains(item);
    }
    const std::int64_t position = progressionTo(numbers_.start, item.asInt(), numbers_.step).count;
    return position < numbers_.count && numbers_[position] == item.asInt();
}

std::string Range::repr() {
    return numbers_.step == 1 ? fmt::format("range({}, {})", numbers_.start, stop_)
                              : fmt::format("range({}, {}, {})", numbers_.start, stop_, numbers_.step);
}

std::optional<std::size_t> Range::hash() {
    return script::hash(rangeEssence(numbers_));
}

Value Range::binary(BinaryOperator operation, const Value& other, bool /*reflected*/) {
    const auto* range = other.as<Range>();
    return range && isEquality(operation)
               ? script::binary(operation, rangeEssence(numbers_), rangeEssence(range->numbers_))
               : Value::absent();
}

Value ellipsis() {
    static const EllipsisObject object;
    return object;
}

bool isEllipsis(const Value& value) {
    return &value.type() == &ellipsisType;
}

std::size_t positionIn(std::int64_t length, const Value& key, std::string_view kind) {
    if (key.isInt() && key.asInt() >= -length && key.asInt() < length) [[likely]] {
        return key.asInt() < 0 ? key.asInt() + length : key.asInt();
    }
    const Value index = key.isInt() ? key : tryConvert(key, Conversion::Index);
    if (index.isAbsent()) {
        throw typeError(Text("{} indices must be integers or slices, not {}.", kind, typeName(key)))
            .withHint(key.as<Tuple>() ? Text("Only tensors and arrays take a[i, j]. Here, write a[i][j].")
                      : key.isFloat() ? Text("Use // to divide whole numbers, or convert with int().")
                                      : Text());
    }
    const std::int64_t position = index.asInt() < 0 ? index.asInt() + length : index.asInt();
    if (position < 0 || position >= length) {
        throw indexError(Text("{} index out of range", kind))
            .withHint(length == 0
                          ? Text("It is empty.")
                          : Text("The index is {}, and the positions run from 0 to {}.", index.asInt(), length - 1));
    }
    return position;
}

} // namespace td::script
