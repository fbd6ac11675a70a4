#include "engine/base/Ref.h"

#include <vector>

namespace td {
namespace {

constexpr int deepestNestedDestruction = 100;
constinit thread_local int destructionDepth = 0;
constinit thread_local std::vector<const Counted*>* postponedDestructions = nullptr; // made by the first to wait

[[gnu::noinline]] void postponeDestruction(const Counted* object) {
    if (!postponedDestructions) {
        postponedDestructions = new std::vector<const Counted*>;
    }
    postponedDestructions->push_back(object);
}

[[gnu::noinline]] void destroyPostponed() {
    while (!postponedDestructions->empty()) {
        const Counted* next = postponedDestructions->back();
        postponedDestructions->pop_back();
        delete next;
    }
    delete std::exchange(postponedDestructions, nullptr);
}

} // namespace

void Counted::destroy() const noexcept {
    if (destructionDepth >= deepestNestedDestruction) {
        return postponeDestruction(this);
    }
    ++destructionDepth;
    delete this;
    if (postponedDestructions && destructionDepth == 1) [[unlikely]] {
        destroyPostponed();
    }
    --destructionDepth;
}

} // namespace td
