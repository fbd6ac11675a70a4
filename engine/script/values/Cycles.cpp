#include "engine/script/values/Cycles.h"

#include "engine/base/Memory.h"

#include <algorithm>

namespace td::script {

// Every cycle passes through an object that was changed after it was made, so only those are listed at first. A
// collection adds what they lead to. Its survivors are old, and the next one need not look at them again.
class CycleCollector {
public:
    // A thread has one only while it lists an object, since static objects may die after the thread's own variables.
    static inline constinit thread_local CycleCollector* current = nullptr;

    CycleCollector() { planNext(true); }

    void list(const Object& object) {
        if (objects_.size() == mostObjects) {
            return;
        }
        objects_.push_back(&object);
        object.listing_ = static_cast<std::uint32_t>(objects_.size());
        if (objects_.size() > oldCount_ + mostYoung || memory::inUse() > youngBytesLimit_) {
            cycles::isDue = true;
        }
    }

    void forget(const Object& object) noexcept {
        objects_[object.listing_ - 1] = nullptr;
        object.listing_ = 0;
        while (objects_.size() > oldCount_ && !objects_.back()) {
            objects_.pop_back();
        }
    }

    bool isFullCollectionDue() const { return oldCount_ > oldCountLimit_ || memory::inUse() > oldBytesLimit_; }
    bool isSmall() const { return oldCountLimit_ < manyObjects; }
    bool isEmpty() const { return objects_.empty(); }

    std::size_t collect(bool isFull) {
        const std::size_t first = isFull ? 0 : oldCount_;
        closeGaps(first);
        oldCount_ = objects_.size(); // so that a failure for want of memory is not repeated at once
        findReferences(first);
        std::vector<Value> garbage = unreachable(first);
        const std::size_t count = garbage.size();
        oldCount_ = objects_.size();
        References clearing(nullptr);
        for (const Value& value : garbage) {
            value.object()->visitReferences(clearing);
        }
        garbage.clear();
        closeGaps(first);
        oldCount_ = objects_.size();
        planNext(isFull);
        return count;
    }

private:
    static constexpr std::size_t mostObjects = (1U << Object::listingBits) - 1;
    // Few enough that garbage is freed while it is still in the processor's cache.
    static constexpr std::size_t mostYoung = 500;
    static constexpr std::size_t manyObjects = 200'000;
    static constexpr std::size_t leastBytes = 16'000'000;

    void closeGaps(std::size_t first) {
        objects_.erase(std::remove(objects_.begin() + static_cast<std::ptrdiff_t>(first), objects_.end(), nullptr),
                       objects_.end());
        for (std::size_t i = first; i < objects_.size(); ++i) {
            objects_[i]->listing_ = static_cast<std::uint32_t>(i + 1);
        }
    }

    void findReferences(std::size_t first) {
        targets_.clear();
        starts_.assign(1, 0);
        References references(&targets_);
        for (std::size_t i = first; i < objects_.size(); ++i) {
            objects_[i]->visitReferences(references);
            starts_.push_back(targets_.size());
        }
        for (std::size_t i = 0; i < targets_.size() && objects_.size() < mostObjects; ++i) {
            if (const Object* target = targets_[i]; target->listing_ == 0) {
                target->visitReferences(references);
                if (targets_.size() > starts_.back()) {
                    objects_.push_back(target);
                    target->listing_ = static_cast<std::uint32_t>(objects_.size());
                    starts_.push_back(targets_.size());
                }
            }
        }
    }

    std::vector<Value> unreachable(std::size_t first) const {
        const std::size_t count = objects_.size() - first;
        std::vector<std::uint32_t> unseen(count); // references from elsewhere
        for (std::size_t i = 0; i < count; ++i) {
            unseen[i] = std::max(objects_[first + i]->referenceCount(), 1U); // 0 while it is being made
        }
        for (const Object* target : targets_) {
            if (target->listing_ > first) {
                --unseen[target->listing_ - 1 - first];
            }
        }
        std::vector<std::size_t> pending;
        for (std::size_t i = 0; i < count; ++i) {
            if (unseen[i] != 0) {
                pending.push_back(i);
            }
        }
        while (!pending.empty()) {
            const std::size_t reached = pending.back();
            pending.pop_back();
            for (std::size_t i = starts_[reached]; i < starts_[reached + 1]; ++i) {
                if (const std::size_t listing = targets_[i]->listing_;
                    listing > first && unseen[listing - 1 - first] == 0) {
                    unseen[listing - 1 - first] = 1;
                    pending.push_back(listing - 1 - first);
                }
            }
        }
        std::vector<Value> garbage;
        for (std::size_t i = 0; i < count; ++i) {
            if (unseen[i] == 0) {
                garbage.emplace_back(objects_[first + i]);
            }
        }
        return garbage;
    }

    // The limits grow with what is in use, so the time spent here stays in proportion to the script's own work.
    void planNext(bool wasFull) {
        const std::size_t used = memory::inUse();
        const std::size_t room = memory::limit() - std::min(used, memory::limit());
        const auto after = [&](std::size_t bytes) { return used + std::max(std::min(bytes, room / 4), used / 256); };
        youngBytesLimit_ = after(leastBytes);
        if (wasFull) {
            oldCountLimit_ = 2 * oldCount_ + targets_.size() / 2 + 2 * mostYoung;
            oldBytesLimit_ = after(used / 2 + 2 * leastBytes);
        }
        if (targets_.capacity() > manyObjects) {
            targets_ = decltype(targets_)();
            starts_ = decltype(starts_)();
        }
    }

    std::vector<const Object*> objects_; // the old ones first; null where one has died
    std::size_t oldCount_ = 0;
    std::size_t oldCountLimit_ = 0;
    std::size_t youngBytesLimit_ = 0;
    std::size_t oldBytesLimit_ = 0;
    // During a collection, its i-th object holds targets_[starts_[i]] up to targets_[starts_[i + 1]].
    std::vector<const Object*> targets_;
    std::vector<std::size_t> starts_;
};

void Object::listForCollection() const {
    if (permanent_) {
        return;
    }
    if (!CycleCollector::current) {
        CycleCollector::current = new CycleCollector;
    }
    CycleCollector::current->list(*this);
}

void Object::unlist() const noexcept {
    CycleCollector::current->forget(*this);
}

std::size_t cycles::collectSome() {
    isDue = false;
    CycleCollector* collector = CycleCollector::current;
    if (!collector) {
        return 0;
    }
    const std::size_t count = collector->collect(false);
    return count + (collector->isFullCollectionDue() ? collector->collect(true) : 0);
}

std::size_t cycles::collectIfCheap() {
    return CycleCollector::current && CycleCollector::current->isSmall() ? collectAll() : 0;
}

std::size_t cycles::collectAll() {
    isDue = false;
    CycleCollector*& collector = CycleCollector::current;
    const std::size_t count = collector ? collector->collect(true) : 0;
    if (collector && collector->isEmpty()) {
        delete std::exchange(collector, nullptr);
    }
    return count;
}

} // namespace td::script
