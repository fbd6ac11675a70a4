#pragma once

#include "engine/base/Mistake.h"
#include "engine/tensor/Tensor.h"

#include <optional>

namespace td::ops {

// Remembers something about the values of a few recent tensors and their views.
class Marks {
public:
    enum class Use : std::uint8_t { Table, Loss, Comparison };
    struct Mark {
        Ref<Storage> storage;
        std::uint64_t version = 0;
        std::int64_t length = 0;
        Use use = Use::Table;
    };

    bool empty() const { return marks_.empty(); }
    // Null unless the tensor is marked and unchanged since.
    const Mark* find(const Tensor& tensor) const;
    void add(const Tensor& tensor, std::int64_t length, Use use);
    // Lets go of the tensors that nobody else holds.
    void tidy();

private:
    std::vector<Mark> marks_;
};

// A bad value seen inside an operation. Composite operations make such values on purpose and mask them, so it counts
// only if it reaches the script.
struct Suspicion {
    Mistake::Kind kind;
    bool isNan = false;
    Text how;                  // "log(0) gives -inf."
    bool isConfirmed = false;  // it has reached a tensor that the script holds
    bool isInGradient = false; // `how` names the node whose gradient it is
    bool isOfUnknownOrigin = false;
};

// Hears of silent mistakes from the operations on this thread. Without one, nothing is checked.
class MistakeDetector {
public:
    // While it lives, `detector` is the current one; null keeps operations unchecked.
    class Scope {
    public:
        explicit Scope(MistakeDetector* detector) : previous_(std::exchange(current_, detector)) {}
        ~Scope() { current_ = previous_; }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        MistakeDetector* previous_;
    };
    static MistakeDetector* current() { return current_; }

    virtual ~MistakeDetector() = default;

    // Whether a mistake of this kind would be news on the line that is running.
    virtual bool wants(Mistake::Kind kind) = 0;
    virtual void note(Mistake mistake) = 0;
    // Keeps it in `suspicion` until the running expression has its result.
    virtual void suspect(Suspicion seen) = 0;

    // Whether to look through a result of this size. Small ones, which include every loss, are always worth it, and
    // larger ones if the operation is `hazardous`: it can make a bad value of ordinary ones.
    bool looksAt(std::int64_t cells, bool hazardous) {
        return cells <= (hazardous ? alwaysCheckedIfHazardous : alwaysChecked) || affords(cells, hazardous);
    }
    // Values have grown so large that an overflow may be near: everything is worth looking through.
    virtual void becomeWary() = 0;
    // Whether a result of the running top-level statement was left unchecked.
    virtual bool hasLookedAway() = 0;

    std::optional<Suspicion> suspicion;
    struct Reshape {
        Shape from;
        Shape to;
    };
    Reshape flattened;            // the latest of the script's reshapes to fewer axes
    Reshape regrouped;            // the latest that changed the size of axis 0
    Cut latestEscape = Cut::None; // how a value last left its history, since the latest backward pass or new tape
    Marks crossedTables;          // computed from a vector broadcast against a column
    std::vector<std::pair<double, std::int64_t>> trainedDropouts; // TensorFlow's, by rate and number of features

    static constexpr std::int64_t alwaysChecked = 1024;

private:
    static constexpr std::int64_t alwaysCheckedIfHazardous = 32'768;
    virtual bool affords(std::int64_t cells, bool hazardous) = 0;

    static inline constinit thread_local MistakeDetector* current_ = nullptr;
};

// Tells the current detector, if there is one and this is news to it.
void noteMistake(Mistake::Kind kind, Text message, Text hint);

// Where the real framework issues a warning.
inline void noteWarning(Text message, Text hint) {
    noteMistake(Mistake::Kind::Warning, std::move(message), std::move(hint));
}

} // namespace td::ops
