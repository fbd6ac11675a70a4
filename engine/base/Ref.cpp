#include "engine/base/Ref.h"

#include <vector>

namespace td {
namespace {

constexpr int deepestNestedDestruction = 100;
constinit thread_local int destructionDepth = 0;
constinit thread_local std::vector<const Counted*>* postponedDestructions = nullptr;

} // namespace

void Counted::destroy() const noexcept {
    if (destructionDepth >= deepestNestedDestruction) {
        postponedDestructions->push_back(this);
        return;
    }
    if (destructionDepth++ > 0) {
        delete this;
    } else {
        std::vector<const Counted*> postponed;
        postponedDestructions = &postponed;
        delete this;
        while (!postponed.empty()) {
            const Counted* next = postponed.back();
            postponed.pop_back();
            delete next;
        }
        postponedDestructions = nullptr;
    }
    --destructionDepth;
}

} // namespace td
