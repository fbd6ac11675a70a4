#include "engine/session/Replaced.h"

#include "engine/dialects/common/TensorValue.h"
#include "engine/script/values/objects/Dict.h"
#include "engine/script/values/objects/Instance.h"
#include "engine/script/values/objects/Sequence.h"
#include "engine/script/values/objects/Str.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace td {
namespace {

constexpr std::size_t largeStorageBytes = 1'000'000;
constexpr std::size_t bytesOfAnObject = 64;
constexpr std::size_t bytesOfATensor = 640;

// Adds up what values hold, leaving out whatever it has met before. Runs none of the learner's code.
class Weigher {
public:
    void add(const script::Value& root) {
        meet(root);
        while (!pending_.empty()) {
            const script::Value value = std::move(pending_.back());
            pending_.pop_back();
            open(value);
        }
    }

    Replaced take() { return std::exchange(found_, {}); }

private:
    bool isFirstMeeting(const Counted& thing) { return thing.referenceCount() == 1 || met_.insert(&thing).second; }

    void meet(const script::Value& value) {
        found_.otherBytes += sizeof value;
        if (!value.isObject() || value.object()->isPermanent() || !isFirstMeeting(*value.object())) {
            return;
        }
        found_.otherBytes += bytesOfAnObject;
        if (const auto* holder = value.as<dialects::TensorValue>()) {
            meetStorage(holder->tensor().storage());
        } else {
            pending_.push_back(value);
        }
    }

    void meetStorage(Storage& storage) {
        if (storage.bytes() < largeStorageBytes) {
            found_.otherBytes += isFirstMeeting(storage) ? storage.bytes() + bytesOfATensor : 0;
        } else if (met_.insert(&storage).second) {
            found_.largeStorages.emplace_back(&storage);
        }
    }

    void open(const script::Value& value) {
        if (const script::Values* items = script::sequenceItems(value)) {
            for (const script::Value& item : *items) {
                meet(item);
            }
        } else if (const auto* dict = value.as<script::Dict>()) {
            for (const auto& [key, item] : dict->items()) {
                meet(item);
            }
        } else if (const auto* text = value.as<script::Str>()) {
            found_.otherBytes += text->text().size();
        } else if (const script::Instance* instance = script::Instance::of(value)) {
            for (const auto& attribute : instance->attributes()) {
                meet(attribute.value);
            }
        }
    }

    Replaced found_;
    std::vector<script::Value> pending_;
    std::unordered_set<const Counted*> met_;
};

Replaced earlierValuesIn(const std::vector<script::Rebinding>& rebindings, Weigher weigher) {
    for (const script::Rebinding& rebinding : rebindings) {
        weigher.add(rebinding.before);
    }
    return weigher.take();
}

} // namespace

Replaced replacedBy(const std::vector<script::Rebinding>& rebindings, const script::Interpreter& interpreter) {
    if (Replaced atMost = earlierValuesIn(rebindings, {});
        atMost.largeStorages.empty() && atMost.otherBytes < largeStorageBytes / 4) {
        return atMost; // too little to be worth a look at all the variables
    }
    Weigher weigher;
    for (const auto& [name, value] : interpreter.globals()) {
        weigher.add(value);
    }
    std::vector<Ref<Storage>> made = weigher.take().largeStorages;
    std::erase_if(made, [](const Ref<Storage>& storage) { return !storage->isNewInTransaction(); });
    Replaced replaced = earlierValuesIn(rebindings, std::move(weigher));
    shareBlocks(replaced.largeStorages, made);
    return replaced;
}

void shareBlocks(const std::vector<Ref<Storage>>& storages, const std::vector<Ref<Storage>>& others) {
    for (const Ref<Storage>& storage : storages) {
        for (auto other = others.rbegin(); other != others.rend() && !storage->shareIfEqual(**other);) {
            ++other;
        }
    }
}

std::size_t bytesHeldOnlyBy(const std::vector<Ref<Storage>>& storages) {
    std::unordered_map<const std::byte*, std::unordered_set<const Storage*>> byBlock;
    for (const Ref<Storage>& storage : storages) {
        byBlock[storage->data()].insert(storage.get());
    }
    std::size_t bytes = 0;
    for (const auto& [block, sharers] : byBlock) {
        const Storage& one = **sharers.begin();
        bytes += one.sharerCount() == sharers.size() ? one.bytes() : 0;
    }
    return bytes;
}

} // namespace td
