#pragma once

#include "engine/base/SourceMap.h"
#include "engine/script/binding/CallSite.h"
#include "engine/script/host/Limits.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/run/Scope.h"

#include <deque>
#include <map>

// The tree that the parser builds and that runs itself. A Program's Code owns all its nodes.
namespace td::script {

struct AugmentedAssignment;
struct Expression;
struct Statement;

// Bytes of a Program's source.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

enum class Flow : std::uint8_t { Next, Break, Continue, Return, Yield };

// Where a generator stands. A yield leaves through each block and statement around it, and each notes a Mark on the
// way. To go on, the body is entered again, and each takes its Mark back and skips to that place.
struct Pause {
    struct Mark {
        std::size_t step = 0;
        Value held = {};
    };

    std::vector<Mark, heap::Allocator<Mark>> marks; // innermost first
    Value sent;                                     // what the yield gives, or raises
    bool raises = false;
};

// One call in progress.
struct Frame {
    // Throws a RecursionError beyond deepestCall.
    Frame(Runtime& runtime, const Scope& scope, Value* slots)
        : runtime(runtime), scope(scope), slots(slots), caller(runtime.frame), depth(caller ? caller->depth + 1 : 1) {
        if (depth > deepestCall) [[unlikely]] {
            refuseDepth();
        }
        requireStack();
        runtime.frame = this;
    }
    ~Frame() { runtime.frame = caller; }
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;

    // Returns `flow`, and if that is a yield, notes where the caller is to go on.
    Flow marked(Flow flow, std::size_t step, const Value& held = {}) {
        if (flow == Flow::Yield) [[unlikely]] {
            addMark(step, held);
        }
        return flow;
    }
    // A Mark may come from a saved file, so this throws unless its step is below `steps` and it holds a `type`.
    Pause::Mark takeMark(std::size_t steps, const Type& type = Type::root);

    Runtime& runtime;
    const Scope& scope;
    Value* slots;
    Frame* caller;
    const CallSite* site = CallSite::coming; // which need not be the one that called it
    int depth;
    bool isResuming = false; // on the way back to a yield
    const Statement* statement = nullptr;
    Value result;           // of `return` or `yield`
    Pause* pause = nullptr; // of a generator

private:
    [[noreturn]] static void refuseDepth();
    void addMark(std::size_t step, const Value& held) const;
};

// A value that took part in a failed operation, and the expression that gave it.
struct Participant {
    const Expression* source;
    const Value& value;
};

struct Node {
    virtual ~Node() = default;

    // Inside a `catch`: adds this place to the trace, names the tensors involved, and throws the failure on.
    [[noreturn]] void fail(std::exception& failure, const Frame& frame,
                           std::span<const Participant> participants) const;
    [[noreturn]] void fail(std::exception& failure, const Frame& frame,
                           std::initializer_list<Participant> participants = {}) const;

    // Adds this place to the trace of an Error that has yet to be thrown.
    void addTo(Error& error, const Frame& frame) const;

    // Runs an operation whose failure is to be blamed on this node.
    template <class Operation>
    auto blamed(const Frame& frame, Operation operation, std::initializer_list<Participant> participants = {}) const {
        try {
            return operation();
        } catch (std::exception& failure) {
            fail(failure, frame, participants);
        }
    }
    [[noreturn]] void raise(const Frame& frame, Error error) const;

    Span span;
    bool isOperand = false; // of an operator or a call
};

struct Expression : Node {
    // For the short cuts of Evaluation.h. A Condition has its own test().
    enum class Form : std::uint8_t { Other, Variable, Sequence, FormattedText, Condition };

    explicit Expression(Form form = Form::Other) : form(form) {}

    virtual Value evaluate(Frame& frame) const = 0;
    // Evaluates it as a condition.
    virtual bool test(Frame& frame) const;

    // Tells the parser whether it can stand left of an `=`; only then are the three that follow called.
    virtual bool becomeTarget() { return false; }
    virtual void assign(Frame& /*frame*/, Value /*value*/) const {}
    virtual void update(Frame& /*frame*/, const AugmentedAssignment& /*statement*/) const {}
    virtual void remove(Frame& /*frame*/) const {}

    static const Value unknown; // absent

    const Form form;
    // Where its value lies ready, unless that is absent: in a constant or a global, or if null in the frame's `slot`.
    const Value* ready = &unknown;
    std::size_t slot = 0;
};

using Expressions = std::vector<Expression*>;

struct Statement : Node {
    virtual Flow execute(Frame& frame) const = 0;

    bool isJump = false;
};

using Block = std::vector<Statement*>;

Flow executeBlock(const Block& block, Frame& frame);

struct Code {
    std::vector<std::unique_ptr<Node>> nodes;
    std::deque<Scope> scopes; // the top level first
    Block statements;
    std::vector<std::uint32_t> lineStarts;
    std::shared_ptr<const SourceMap> translatedFrom; // null if its author wrote Python

    // For StoredCode.h.
    std::map<std::int64_t, std::vector<const Node*>> storableNodes; // by their first byte, once one is asked for
    bool isRewritten = false;                                       // since it was saved, so that no place in it holds
};

int lineOf(const Program& program, std::uint32_t offset);
std::string_view textOf(const Program& program, Span span);

// These are for showing: in translated code they lead back to what its author wrote.
SourcePlace placeOf(const Program& program, Span span);
std::string_view writtenTextOf(const Program& program, Span span);
int writtenLineOf(const Program& program, Span span);

// Inside a `catch`: throws the failure on, as an Error if it is running out of memory or another C++ exception.
[[noreturn]] void rethrowAsError(const std::exception& failure);

} // namespace td::script
