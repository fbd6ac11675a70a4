#include "engine/script/values/objects/SetTable.h"

#include "engine/script/values/Quick.h"

#include <bit>

namespace td::script {

Values SetTable::keys() const {
    Values keys;
    keys.reserve(size_);
    for (const Slot& slot : slots_) {
        if (!slot.key.isAbsent()) {
            keys.push_back(slot.key);
        }
    }
    return keys;
}

std::size_t SetTable::slotFor(const Value& key, std::size_t hash) const {
    constexpr std::size_t neighboursTried = 9;
    const std::size_t mask = slots_.size() - 1;
    std::optional<std::size_t> reusable;
    for (std::size_t first = hash & mask, jitter = hash;; jitter >>= 5, first = (first * 5 + 1 + jitter) & mask) {
        const std::size_t last = first + neighboursTried <= mask ? first + neighboursTried : first;
        for (std::size_t position = first; position <= last; ++position) {
            const Slot& slot = slots_[position];
            if (slot.erased) {
                reusable = position;
            } else if (slot.key.isAbsent()) {
                return reusable.value_or(position);
            } else if (slot.hash == hash && !key.isAbsent()) {
                const bool same = equalsHeld(slot.key, key);
                if (slots_.size() != mask + 1) {
                    throw Error("RuntimeError", "a set changed size while its items were being compared.");
                }
                if (same) {
                    return position;
                }
            }
        }
    }
}

bool SetTable::contains(const Value& key) const {
    const std::size_t position = slotFor(key, quickHash(key));
    return !slots_[position].key.isAbsent();
}

void SetTable::add(const Value& key) {
    constexpr std::size_t largeSet = 50'000;
    const std::size_t keyHash = quickHash(key);
    const std::size_t position = slotFor(key, keyHash);
    Slot& slot = slots_[position];
    if (!slot.key.isAbsent()) {
        return;
    }
    if (!slot.erased && touched_ + 1 == slots_.size()) { // an earlier resize ran out of memory
        resize(2 * size_);
        add(key);
        return;
    }
    touched_ += slot.erased ? 0 : 1;
    slot = {key, keyHash};
    ++size_;
    if (touched_ * 5 >= (slots_.size() - 1) * 3) {
        resize(size_ * (size_ > largeSet ? 2 : 4));
    }
}

void SetTable::append(const Value& key, std::size_t hash) {
    expect(1);
    Slot& slot = slots_[slotFor(Value::absent(), hash)];
    touched_ += slot.erased ? 0 : 1;
    slot = {key, hash};
    ++size_;
}

bool SetTable::erase(const Value& key) {
    const std::size_t position = slotFor(key, quickHash(key));
    if (slots_[position].key.isAbsent()) {
        return false;
    }
    slots_[position] = {Value::absent(), 0, true};
    --size_;
    return true;
}

Value SetTable::pop() {
    if (size_ == 0) {
        return Value::absent();
    }
    const std::size_t mask = slots_.size() - 1;
    std::size_t position = nextToPop_ & mask;
    while (slots_[position].key.isAbsent()) {
        position = (position + 1) & mask;
    }
    nextToPop_ = position + 1;
    --size_;
    return std::exchange(slots_[position], {Value::absent(), 0, true}).key;
}

void SetTable::expect(std::size_t count) {
    if ((touched_ + count) * 5 >= (slots_.size() - 1) * 3) {
        resize((size_ + count) * 2);
    }
}

void SetTable::merge(const SetTable& other) {
    if (&other == this || other.size_ == 0) {
        return;
    }
    expect(other.size_);
    if (touched_ == 0 && slots_.size() == other.slots_.size() && other.touched_ == other.size_) {
        slots_ = other.slots_;
        size_ = touched_ = other.size_;
        return;
    }
    for (const Value& key : other.keys()) {
        add(key);
    }
}

void SetTable::resize(std::size_t moreThan) {
    Slots old = std::exchange(slots_, Slots(std::max(fewestSlots, std::bit_ceil(moreThan + 1))));
    for (Slot& slot : old) {
        if (!slot.key.isAbsent()) {
            const std::size_t position = slotFor(Value::absent(), slot.hash);
            slots_[position] = std::move(slot);
        }
    }
    touched_ = size_;
}

} // namespace td::script
