#pragma once

#include "engine/script/values/Value.h"

namespace td::script {

// The inside of a set. It probes and grows as CPython's does, so that a set of numbers prints in the same order.
class SetTable {
public:
    struct Slot {
        Value key = Value::absent();
        std::size_t hash = 0;
        bool erased = false;
    };
    using Slots = std::vector<Slot, heap::Allocator<Slot>>;

    std::size_t size() const { return size_; }
    const Slots& slots() const { return slots_; }
    Values keys() const;

    bool contains(const Value& key) const;
    void add(const Value& key);
    // For a key that is not there, and whose hash is known. It runs no script's __hash__ or __eq__.
    void append(const Value& key, std::size_t hash);
    bool erase(const Value& key);
    // Takes out some key, or gives absent if there is none.
    Value pop();
    void merge(const SetTable& other);
    // Makes room for `count` more keys.
    void expect(std::size_t count);

private:
    static constexpr std::size_t fewestSlots = 8;

    // The key's slot if it is there, and otherwise the one that it should take. An absent key matches nothing.
    std::size_t slotFor(const Value& key, std::size_t hash) const;
    void resize(std::size_t moreThan);

    Slots slots_ = Slots(fewestSlots);
    std::size_t size_ = 0;
    std::size_t touched_ = 0; // slots in use or erased
    std::size_t nextToPop_ = 0;
};

} // namespace td::script
