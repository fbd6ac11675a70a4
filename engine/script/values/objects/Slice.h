#pragma once

#include "engine/script/values/Value.h"

namespace td::script {

// The numbers start, start + step, ..., `count` of them.
struct Progression {
    std::int64_t start = 0;
    std::int64_t step = 1;
    std::int64_t count = 0;

    std::int64_t operator[](std::int64_t position) const {
        return static_cast<std::int64_t>(start + static_cast<std::uint64_t>(position) * step);
    }
};

class Slice final : public Object {
public:
    static const Type scriptType;

    Slice(Value start, Value stop, Value step)
        : Object(scriptType), start(std::move(start)), stop(std::move(stop)), step(std::move(step)) {}

    // The positions that it picks from a sequence, by Python's rules.
    Progression positions(std::int64_t length) const;

    std::string repr() override;
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;

    // None where left out.
    const Value start;
    const Value stop;
    const Value step;
};

class Range final : public Object {
public:
    static const Type scriptType;

    Range(std::int64_t start, std::int64_t stop, std::int64_t step);

    const Progression& numbers() const { return numbers_; }
    std::int64_t stop() const { return stop_; }

    Value getItem(const Value& key) override;
    std::optional<std::int64_t> length() override { return numbers_.count; }
    Ref<Iterator> iterate() override;
    std::optional<bool> contains(const Value& item) override;
    std::string repr() override;
    std::optional<std::size_t> hash() override;
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;

private:
    Progression numbers_;
    std::int64_t stop_;
};

// `...`
Value ellipsis();
bool isEllipsis(const Value& value);

// `key` as a position in a sequence, counting a negative one from the end; otherwise Python's error for a `kind`.
std::size_t positionIn(std::int64_t length, const Value& key, std::string_view kind);

} // namespace td::script
