#pragma once

#include "engine/base/Ref.h"

#include <cstdint>
#include <memory>
#include <type_traits>
#include <vector>

namespace td {

// The earlier state of one mutable object. Swapping once undoes the change, and swapping again redoes it.
class Change {
public:
    virtual ~Change() = default;
    virtual void swap() noexcept = 0;
    // The object whose Journaled member changed; null for other changes.
    virtual const Counted* subject() const { return nullptr; }
};

// All that one statement changed.
class ChangeSet {
public:
    void undo() noexcept;
    void redo() noexcept;
    bool empty() const { return changes_.empty(); }
    // The memory that the earlier states hold, as far as their owners reported it.
    std::size_t bytes() const { return bytes_; }

private:
    friend class Transaction;
    std::vector<std::unique_ptr<Change>> changes_;
    std::size_t bytes_ = 0;
};

// Records the changes made on this thread while it lives, and rolls them back unless committed.
// Transactions nest, but only the outermost may commit. Without one, as on the command line, nothing is recorded.
class Transaction {
public:
    Transaction();
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    ChangeSet commit();
    // So far, oldest first.
    const std::vector<std::unique_ptr<Change>>& changes() const { return changes_.changes_; }

    // While it lives, nothing is recorded, and what is made belongs to no transaction.
    class Suspension {
    public:
        Suspension() : suspended_(std::exchange(current_, nullptr)) { currentNumber_ = 0; }
        ~Suspension() {
            current_ = suspended_;
            currentNumber_ = suspended_ ? suspended_->number_ : 0;
        }
        Suspension(const Suspension&) = delete;
        Suspension& operator=(const Suspension&) = delete;

    private:
        Transaction* suspended_;
    };

    // The innermost transaction's number, or 0.
    static std::uint64_t currentNumber() { return currentNumber_; }

    // Call only when a Stamp has asked for it.
    static void record(std::unique_ptr<Change> change, std::size_t bytes = 0);

private:
    void close();

    static inline constinit thread_local std::uint64_t currentNumber_ = 0;
    static inline constinit thread_local Transaction* current_ = nullptr;
    Transaction* outer_;
    std::uint64_t number_;
    ChangeSet changes_;
};

// Tells a mutable object when its state must be recorded: at its first write in a transaction that did not create it.
// So a training loop, whose objects are all its own or already recorded, records nothing after its first step.
class Stamp {
public:
    bool needsRecording() const {
        const std::uint64_t current = Transaction::currentNumber();
        return current != 0 && current != number_;
    }
    void markRecorded() { number_ = Transaction::currentNumber(); }

private:
    std::uint64_t number_ = Transaction::currentNumber();
};

// A copyable member of a Counted object whose changes take part in transactions.
template <class State>
class Journaled {
public:
    Journaled() = default;
    explicit Journaled(State state) : state_(std::move(state)) {}

    const State& operator*() const { return state_; }
    const State* operator->() const { return &state_; }

    // The state, for changing. `owner` is the object that holds this member.
    template <std::derived_from<Counted> Owner>
    State& edit(const Owner& owner) {
        if constexpr (!std::is_trivially_copyable_v<State> && requires { owner.mayJoinCycle(); }) {
            owner.mayJoinCycle();
        }
        if (stamp_.needsRecording()) [[unlikely]] {
            Transaction::record(std::make_unique<Earlier>(owner, state_), bytesOfCopy());
            stamp_.markRecorded();
        }
        return state_;
    }

private:
    struct Earlier final : Change {
        Earlier(const Counted& owner, State& live) : owner(&owner), live(live), saved(live) {}
        void swap() noexcept override { std::swap(live, saved); }
        const Counted* subject() const override { return owner.get(); }

        Ref<const Counted> owner;
        State& live;
        State saved;
    };

    std::size_t bytesOfCopy() const {
        if constexpr (requires { state_.data() + state_.size(); }) {
            return state_.size() * sizeof(typename State::value_type);
        }
        return 0;
    }

    State state_{};
    Stamp stamp_;
};

} // namespace td
