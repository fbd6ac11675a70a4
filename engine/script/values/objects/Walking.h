#pragma once

#include "engine/base/Transaction.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/objects/Iterator.h"
#include "engine/script/values/objects/Slice.h"

// The iterators that most loops walk, for those loops to inline.
namespace td::script {

class RangeIterator final : public Iterator {
public:
    explicit RangeIterator(const Progression& numbers) : Iterator(scriptType, Manner::Range), numbers_(numbers) {}

    std::size_t remaining() const { return numbers_.count - *position_; }

    Recipe recipe() const override;
    [[gnu::always_inline]] Value next() override {
        return *position_ < numbers_.count ? numbers_[position_.edit(*this)++] : Value::absent();
    }

private:
    Progression numbers_;
    Journaled<std::int64_t> position_;
};

// Over a list or a tuple.
class SequenceIterator final : public Iterator {
public:
    SequenceIterator(Value sequence, const Values& items, std::size_t position = 0)
        : Iterator(scriptType, Manner::Sequence), sequence_(std::move(sequence)), items_(items), position_(position) {}

    std::size_t remaining() const { return *position_ < items_.size() ? items_.size() - *position_ : 0; }

    Recipe recipe() const override;
    [[gnu::always_inline]] Value next() override {
        std::size_t& position = position_.edit(*this);
        if (position < items_.size()) [[likely]] {
            return items_[position++];
        }
        position = SIZE_MAX; // it stays at the end even if the list grows
        return Value::absent();
    }
    void visitReferences(References& references) const override { references.add(sequence_); }

private:
    Value sequence_;
    const Values& items_;
    Journaled<std::size_t> position_;
};

// While its manner is Pairs, each item is a tuple of two, which `for a, b in` need not have made.
class PairIterator : public Iterator {
public:
    PairIterator(const Type& type, bool givesPairs) : Iterator(type, givesPairs ? Manner::Pairs : Manner::Other) {}

    // False at the end.
    virtual bool nextPair(Value& first, Value& second) = 0;

protected:
    Value nextPairAsTuple();
};

// iterator.next()
[[gnu::always_inline]] inline Value nextOf(Iterator& iterator) {
    return iterator.manner() == Iterator::Manner::Sequence ? static_cast<SequenceIterator&>(iterator).next()
           : iterator.manner() == Iterator::Manner::Range  ? static_cast<RangeIterator&>(iterator).next()
                                                           : iterator.next();
}

// How many items it has left, or 0 if that is not known.
inline std::size_t knownRemainderOf(const Iterator& iterator) {
    return iterator.manner() == Iterator::Manner::Sequence ? static_cast<const SequenceIterator&>(iterator).remaining()
           : iterator.manner() == Iterator::Manner::Range  ? static_cast<const RangeIterator&>(iterator).remaining()
                                                           : 0;
}

} // namespace td::script
