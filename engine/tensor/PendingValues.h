#pragma once

#include <cstddef>

namespace td {

class Storage;

// How to work out a storage's values, which have not been written yet. Reading the storage has them written, and so
// does a change to one that they are made from, so nobody can tell.
class PendingValues {
public:
    PendingValues();
    virtual ~PendingValues();
    PendingValues(const PendingValues&) = delete;
    PendingValues& operator=(const PendingValues&) = delete;

    // If it throws, it can be called again.
    virtual void write(std::byte* to) const = 0;
    virtual bool reads(const Storage& storage) const = 0;

    // These concern this thread's.
    static bool anyExist() { return newest_ != nullptr; }
    static void writeReadersOf(const Storage& storage);
    static void writeAll();
    // Of the used ones, only the two latest go on waiting: older ones have been kept, and hold what they are made from.
    static void writeUnused();

    bool isUsed = false; // by an operation that did not need them written, so they may never be

private:
    friend class Storage;

    template <class Test>
    static void writeEach(Test test);

    const Storage* storage_ = nullptr; // which owns this
    PendingValues* older_;
    static inline constinit thread_local PendingValues* newest_ = nullptr;
};

} // namespace td
