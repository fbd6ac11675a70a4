#pragma once

#include "engine/script/values/Value.h"

namespace td::script {

// Keys with values, in the order of insertion: the inside of a dict.
class HashTable {
public:
    struct Entry {
        Value key; // absent once erased
        Value value;
        std::size_t hash = 0;
    };
    using Entries = std::vector<Entry, heap::Allocator<Entry>>;

    std::size_t size() const { return size_; }
    // With the erased ones, though never as the last.
    const Entries& entries() const { return entries_; }
    // All entries before this position are erased, so that taking from the front stays quick.
    std::size_t firstPosition() const { return first_; }

    const Entry* find(const Value& key) const;
    void set(const Value& key, Value value);
    // For a key that is not there, and whose hash is known. It runs no script's __hash__ or __eq__.
    void append(Entry entry);
    // The value that it had, or absent.
    Value erase(const Value& key);

private:
    std::ptrdiff_t positionOf(const Value& key, std::size_t hash) const;
    void link(std::size_t position);
    void rebuild();

    Entries entries_;
    std::vector<std::int32_t, heap::Allocator<std::int32_t>> buckets_; // positions in entries_, or -1
    std::size_t size_ = 0;
    std::size_t first_ = 0;
    std::size_t usedBuckets_ = 0;
};

} // namespace td::script
