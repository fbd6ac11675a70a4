#include "engine/ops/cells/Rule.h"

#include "engine/ops/cells/Recording.h"

namespace td::cells {

std::int64_t Slope::at(const Steps& point) const {
    std::int64_t number = start;
    const std::int64_t* index = point.data();
    for (const std::int64_t *step = steps.data(), *end = step + steps.size(); step != end; ++step) {
        number += *step * *index++;
    }
    return number;
}

Rule& Rule::declare(Steps loop, const Tensor& result, Steps steps, std::string arithmetic, Kind kind) {
    Recording& recording = *Recording::current();
    steps.resize(loop.size());
    Walk written{recording.see(result, Recording::Values::Unwanted), {std::move(steps), result.offset()}};
    Rule& rule = recording.add({std::move(loop), std::move(written), std::move(arithmetic), kind});
    rule.recording = &recording;
    return rule;
}

Walk& Rule::reads(const Tensor& input, Steps steps, Part part) {
    const bool isExamined = inputs.empty() && (kind == Kind::Choice || kind == Kind::Largest || kind == Kind::Smallest);
    Seen seen = recording->see(input, isExamined || part == Part::None ? Recording::Values::Wanted
                                                                       : Recording::Values::IfCheap);
    if (seen.place == result.tensor.place) {
        // The values are about to change without a new version: no copy may be reused, nor the storage be read.
        recording->see(input, Recording::Values::Unwanted);
        seen.version = ~std::uint64_t{0};
    }
    steps.resize(loop.size());
    return inputs.emplace_back(Walk{std::move(seen), {std::move(steps), input.offset()}, part});
}

Lookup Rule::lookup(const Tensor& positions, Steps steps, std::int64_t size, std::int64_t stride) const {
    steps.resize(loop.size());
    return {recording->see(positions, Recording::Values::Wanted), {std::move(steps), positions.offset()}, size, stride};
}

Steps stepsAlong(const Shape& shape, const Layout& layout) {
    Steps steps(static_cast<std::size_t>(shape.rank()));
    for (int back = 1; back <= std::min(shape.rank(), layout.shape.rank()); ++back) {
        const int own = layout.shape.rank() - back;
        *(steps.end() - back) = layout.shape[own] == 1 ? 0 : layout.strides[own];
    }
    return steps;
}

Steps stepsOf(const Shape& values) {
    return {values.begin(), values.end()};
}

Steps joined(Steps first, const Steps& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace td::cells
