#include "engine/script/values/objects/HashTable.h"

#include "engine/script/values/Quick.h"

#include <bit>

namespace td::script {
namespace {

constexpr std::int32_t emptyBucket = -1;
constexpr std::size_t fewestEntries = 4;

// Python's hash of an integer is the integer, so its bits must be mixed.
std::size_t firstBucket(std::size_t hash, std::size_t bucketCount) {
    return (hash * 0x9E3779B97F4A7C15ULL >> 32) & (bucketCount - 1);
}

// The key's entry if it is the very same object or number and lies in its first bucket, as most do. Otherwise -1.
template <class Buckets>
[[gnu::always_inline]] inline std::ptrdiff_t obviousPosition(const HashTable::Entries& entries, const Buckets& buckets,
                                                             const Value& key, std::size_t hash) {
    const std::size_t position = buckets.empty() ? SIZE_MAX : buckets[firstBucket(hash, buckets.size())];
    const bool isThere = position < entries.size() && entries[position].hash == hash && key.is(entries[position].key);
    return isThere ? static_cast<std::ptrdiff_t>(position) : -1;
}

} // namespace

// A script's __eq__ may change the table, so nothing is held across equal().
[[gnu::noinline]] std::ptrdiff_t HashTable::positionOf(const Value& key, std::size_t hash) const {
    for (std::size_t bucket = firstBucket(hash, buckets_.size());
         bucket < buckets_.size() && buckets_[bucket] != emptyBucket; bucket = (bucket + 1) & (buckets_.size() - 1)) {
        const std::size_t position = buckets_[bucket];
        const auto holds = [&] {
            return position < entries_.size() && entries_[position].hash == hash && !entries_[position].key.isAbsent();
        };
        if (holds() && equalsHeld(entries_[position].key, key) && holds()) {
            return static_cast<std::ptrdiff_t>(position);
        }
    }
    return -1;
}

const HashTable::Entry* HashTable::find(const Value& key) const {
    const std::size_t keyHash = quickHash(key);
    std::ptrdiff_t position = obviousPosition(entries_, buckets_, key, keyHash);
    position = position >= 0 ? position : positionOf(key, keyHash);
    return position < 0 ? nullptr : &entries_[position];
}

void HashTable::set(const Value& key, Value value) {
    const std::size_t keyHash = quickHash(key);
    std::ptrdiff_t position = obviousPosition(entries_, buckets_, key, keyHash);
    position = position >= 0 ? position : positionOf(key, keyHash);
    if (position >= 0) {
        entries_[position].value = std::move(value);
        return;
    }
    append({key, std::move(value), keyHash});
}

void HashTable::append(Entry entry) {
    if (3 * usedBuckets_ >= 2 * buckets_.size()) {
        rebuild();
    }
    if (entries_.capacity() == 0) {
        entries_.reserve(fewestEntries);
    }
    entries_.push_back(std::move(entry));
    link(entries_.size() - 1);
    ++size_;
}

Value HashTable::erase(const Value& key) {
    const std::ptrdiff_t position = positionOf(key, quickHash(key));
    if (position < 0) {
        return Value::absent();
    }
    const Entry erased = std::exchange(entries_[position], {Value::absent()});
    --size_;
    while (!entries_.empty() && entries_.back().key.isAbsent()) {
        entries_.pop_back();
    }
    first_ = std::min(first_, entries_.size());
    while (first_ < entries_.size() && entries_[first_].key.isAbsent()) {
        ++first_;
    }
    return erased.value;
}

void HashTable::link(std::size_t position) {
    std::size_t bucket = firstBucket(entries_[position].hash, buckets_.size());
    while (buckets_[bucket] != emptyBucket) {
        bucket = (bucket + 1) & (buckets_.size() - 1);
    }
    buckets_[bucket] = static_cast<std::int32_t>(position);
    ++usedBuckets_;
}

void HashTable::rebuild() {
    buckets_.assign(std::bit_ceil(2 * size_ + 8), emptyBucket);
    std::erase_if(entries_, [](const Entry& entry) { return entry.key.isAbsent(); });
    first_ = usedBuckets_ = 0;
    for (std::size_t position = 0; position < entries_.size(); ++position) {
        link(position);
    }
}

} // namespace td::script
