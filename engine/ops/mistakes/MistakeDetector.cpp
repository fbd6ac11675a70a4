#include "engine/ops/mistakes/MistakeDetector.h"

#include <algorithm>

namespace td::ops {

const Marks::Mark* Marks::find(const Tensor& tensor) const {
    const auto found = std::ranges::find_if(marks_, [&](const Mark& mark) {
        return mark.storage.get() == &tensor.storage() && mark.version == tensor.storage().version();
    });
    return found == marks_.end() ? nullptr : &*found;
}

void Marks::add(const Tensor& tensor, std::int64_t length, Use use) {
    constexpr std::size_t mostMarks = 16;
    tidy();
    if (marks_.size() == mostMarks) {
        marks_.erase(marks_.begin());
    }
    marks_.push_back({&tensor.storage(), tensor.storage().version(), length, use});
}

void Marks::tidy() {
    std::erase_if(marks_, [](const Mark& mark) {
        return mark.storage->referenceCount() == 1 || mark.version != mark.storage->version();
    });
}

void noteMistake(Mistake::Kind kind, Text message, Text hint) {
    if (MistakeDetector* detector = MistakeDetector::current(); detector && detector->wants(kind)) {
        detector->note({kind, std::move(message), std::move(hint)});
    }
}

} // namespace td::ops
