#pragma once

#include "engine/script/host/Program.h"
#include "engine/script/values/Value.h"

#include <functional>

namespace td::script {

enum class Flow : std::uint8_t;
struct Frame;
struct Statement;

// Whether it is only an expression, observed or not.
bool isBareExpression(const Statement& statement);

// Whether it has no block of statements inside.
bool isSimple(const Statement& statement);

// A sub-expression of a line.
struct LinePiece {
    enum class Kind : std::uint8_t {
        Plain,    // a name or a literal
        Operator, // a + b, -a
        Call,     // also a comprehension, or anything else that computes
        Part,     // a[i], a.b
        Change,   // the whole of `a += b` or `a[i] = b`, whose value is `a` afterwards
    };

    Kind kind = Kind::Plain;
    std::string_view text;
    std::size_t begin = 0;   // bytes into the line
    std::string_view symbol; // of an operator with two operands
};

// Hears the value of each sub-expression of the simple statements that lie outside all loops and functions.
class LineObserver {
public:
    virtual ~LineObserver() = default;

    // Wraps those statements' nodes in ones that report here. No other code is slowed by so much as a test.
    void observe(Program& program);

    // Executes any statement of the program, and hears it this once if it is a simple one.
    Flow executeObserved(Program& program, const Statement& statement, Frame& frame);

    // The observer of the line that is running on this thread, or null.
    static LineObserver* current() { return current_; }

    virtual void beginLine(std::string_view code) = 0;
    virtual void enter(const LinePiece& piece) = 0;
    virtual void leave(const Value& value) = 0;
    // One of these follows beginLine. A line that fails may have pieces that were never left.
    virtual void endLine(const std::vector<std::string>& assignedNames) = 0;
    virtual void abandonLine() noexcept = 0;

    // For a dialect's layers, so that a model can be stepped through. Returns what `run` does.
    virtual Value observeLayer(const Value& layer, const Arguments& arguments, const std::function<Value()>& run) = 0;

private:
    // Gives `run` another observer, whose lines count as this one's. A line that is under way misses what they do.
    virtual void observeApart(const std::function<void(LineObserver&)>& run) = 0;

    friend struct ObservedStatement;
    static inline constinit thread_local LineObserver* current_ = nullptr;
};

} // namespace td::script
