#include "engine/script/run/Staging.h"

#include "engine/script/host/Limits.h"
#include "engine/script/run/Statements.h"
#include "engine/script/run/Unwinding.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/Protocols.h"

#include <algorithm>
#include <bit>

// A break, continue or return under a staged condition may or may not happen. Until its loop or its call ends, a
// value of the graph says which, and the statements that follow are staged as a branch on that value.
namespace td::script {

// How far one call has come.
struct StagedPath {
    // Each is a bit of `exits`, and a value of `exit`.
    enum Exit : std::uint8_t { None = 1, Continue = 2, Break = 4, Return = 8 };

    void settle(Exit certain) {
        exits = certain;
        exit = static_cast<int>(certain);
    }

    const Frame* frame = nullptr;
    unsigned exits = None; // those that are possible here
    Value exit = static_cast<int>(None);
    Value result = Value::absent();
};

using Exit = StagedPath::Exit;

namespace {

class StagedCall {
public:
    explicit StagedCall(Frame& frame) : frame_(frame), stager_(*frame.runtime.stager), path_(*stager_.path) {}

    void runBlock(std::span<Statement* const> block) {
        requireStack();
        for (; !block.empty() && (path_.exits & Exit::None) != 0; block = block.subspan(1)) {
            if (path_.exits != Exit::None) {
                return runUnlessLeft(block);
            }
            frame_.statement = block.front();
            frame_.runtime.interpreter.checkpoint();
            runStatement(*block.front());
        }
    }

private:
    using Body = std::function<void()>;

    void runStatement(const Statement& statement) {
        if (const auto* choice = dynamic_cast<const IfStatement*>(&statement)) {
            return runIf(*choice, 0);
        }
        if (const auto* loop = dynamic_cast<const WhileLoop*>(&statement)) {
            return runWhile(*loop);
        }
        if (const auto* loop = dynamic_cast<const ForLoop*>(&statement)) {
            return runFor(*loop);
        }
        const Flow flow = statement.execute(frame_);
        if (flow != Flow::Next) {
            path_.settle(flow == Flow::Return ? Exit::Return : flow == Flow::Break ? Exit::Break : Exit::Continue);
            path_.result = flow == Flow::Return ? std::exchange(frame_.result, {}) : path_.result;
        }
        const auto* attempt = dynamic_cast<const TryStatement*>(&statement);
        if (attempt && !attempt->finally.empty() && stager_.stagesCondition(path_.exit)) {
            statement.raise(frame_, notSupported(Text("Leaving a try with a finally block on a tensor's value")));
        }
    }

    bool holds(const Expression& source, const Value& condition) {
        return source.blamed(frame_, [&] { return truth(condition); }, {{&source, condition}});
    }

    // The path and the places as one row, after two values for the path.
    Values row(const AssignedPlaces& places) {
        Values values{path_.exit, path_.result};
        for (Value& value : places.read(frame_)) {
            const std::size_t place = values.size() - 2;
            if (path_.exits == Exit::Return && places.isLocal(place)) {
                value = Value::absent();
            } else if (value.isAbsent() && (path_.exits & Exit::None) != 0) {
                value = makeUnusable(
                    valueError(Text("{} gets a value in only one branch of an if on a tensor.", places.names()[place]))
                        .withHint("Give it a value before the if, or in every branch."));
            }
            values.push_back(std::move(value));
        }
        return values;
    }

    void branch(const Node& source, const Value& condition, const AssignedPlaces& places, const Body& whenTrue,
                const Body& whenFalse) {
        const StagedPath start = path_;
        const Values before = places.read(frame_);
        unsigned exits = 0;
        const auto traced = [&](const Body& body) {
            return [&] {
                path_ = start;
                places.write(frame_, before);
                body();
                exits |= path_.exits;
                return row(places);
            };
        };
        Stager::Names names{"", "return"};
        names.insert(names.end(), places.names().begin(), places.names().end());
        const Values after = source.blamed(
            frame_, [&] { return stager_.choose(condition, traced(whenTrue), traced(whenFalse), names); });
        path_ = {&frame_, exits, after[0], after[1]};
        places.write(frame_, ValueSpan(after).subspan(2));
    }

    void runUnlessLeft(std::span<Statement* const> rest) {
        branch(
            *rest.front(), binary(BinaryOperator::Equal, path_.exit, static_cast<int>(Exit::None)),
            AssignedPlaces({rest}, frame_),
            [&] {
                path_.settle(Exit::None);
                path_.result = Value::absent();
                runBlock(rest);
            },
            [&] {
                path_.exits &= ~unsigned{Exit::None};
                if (std::has_single_bit(path_.exits)) {
                    path_.settle(Exit(path_.exits));
                }
            });
    }

    void runIf(const IfStatement& choice, std::size_t first) {
        for (std::size_t next = first; next < choice.branches.size(); ++next) {
            const IfStatement::Branch& one = choice.branches[next];
            const Value condition = one.condition->evaluate(frame_);
            if (stager_.stagesCondition(condition)) {
                Statement* const whole = const_cast<IfStatement*>(&choice);
                return branch(
                    *one.condition, condition, AssignedPlaces({{&whole, 1}}, frame_), [&] { runBlock(one.body); },
                    [&] { runIf(choice, next + 1); });
            }
            if (holds(*one.condition, condition)) {
                return runBlock(one.body);
            }
        }
        runBlock(choice.otherwise);
    }

    // One turn of a loop that Python runs itself; false if it is the last.
    bool runTurn(const Statement& loop, const Block& body) {
        runBlock(body);
        const bool ends = (path_.exits & (Exit::Break | Exit::Return)) != 0;
        if (ends && !std::has_single_bit(path_.exits)) {
            loop.raise(frame_, Error("NotImplementedError", "a loop that Python runs cannot end on a tensor's value.")
                                   .withHint("Loop over tf.range, or start the while with a condition on a tensor."));
        }
        if (path_.exits != Exit::Return) {
            path_.settle(Exit::None);
        }
        return !ends;
    }

    void runWhile(const WhileLoop& loop) {
        for (bool isFirst = true;; isFirst = false) {
            const Value condition = loop.condition->evaluate(frame_);
            if (stager_.stagesCondition(condition) && !isFirst) {
                loop.condition->raise(
                    frame_, Error("NotImplementedError", "this condition began as a Python value and became a tensor.")
                                .withHint("Make it a tensor before the loop, with tf.constant."));
            }
            if (stager_.stagesCondition(condition)) {
                return repeat(*loop.condition, nullptr, condition, loop.body, loop.otherwise);
            }
            if (!holds(*loop.condition, condition)) {
                return runBlock(loop.otherwise);
            }
            if (!runTurn(loop, loop.body)) {
                return;
            }
        }
    }

    void runFor(const ForLoop& loop) {
        const Expression& source = *loop.iterable;
        const Value iterable = source.evaluate(frame_);
        if (stager_.stagesLoop(iterable)) {
            return repeat(source, loop.target, iterable, loop.body, loop.otherwise);
        }
        const Ref<Iterator> iterator = source.blamed(frame_, [&] { return iterate(iterable); });
        for (Value item; !(item = source.blamed(frame_, [&] { return iterator->next(); })).isAbsent();) {
            loop.target->assign(frame_, item);
            if (!runTurn(loop, loop.body)) {
                return;
            }
        }
        runBlock(loop.otherwise);
    }

    // `first` is the value of `source`: what a `for` loops over, or without a target the condition of a `while`.
    void repeat(const Expression& source, const Expression* target, const Value& first, const Block& body,
                const Block& otherwise) {
        if (!otherwise.empty()) {
            source.raise(frame_, notSupported(Text("An else after a loop on a tensor")));
        }
        const AssignedPlaces places({body}, frame_, target);
        Stager::Loop loop{target ? first : Value::absent(), {target ? Value(true) : first}, {""}, {}};
        std::ranges::copy(places.read(frame_), std::back_inserter(loop.start));
        std::ranges::copy(places.names(), std::back_inserter(loop.names));
        loop.turn = [&](const Values& before, const Value& item) {
            places.write(frame_, ValueSpan(before).subspan(1));
            if (target) {
                target->assign(frame_, item);
            }
            runBlock(body);
            if ((path_.exits & Exit::Return) != 0) {
                throw Error("NotImplementedError", "a traced function cannot return from inside a loop on a tensor.")
                    .withHint("Keep the result in a variable, break, and return after the loop.");
            }
            Values after{(path_.exits & Exit::Break) == 0
                             ? Value(true)
                             : binary(BinaryOperator::NotEqual, path_.exit, static_cast<int>(Exit::Break))};
            if (!target) {
                after[0] = stageShortCircuit(frame_, after[0], false, [&] { return source.evaluate(frame_); });
            }
            std::ranges::copy(places.read(frame_), std::back_inserter(after));
            return after;
        };
        const Values after = source.blamed(frame_, [&] { return stager_.repeat(loop); });
        path_.settle(Exit::None);
        places.write(frame_, ValueSpan(after).subspan(1));
    }

    Frame& frame_;
    Stager& stager_;
    StagedPath& path_;
};

} // namespace

Flow stageBlock(std::span<Statement* const> block, Frame& frame) {
    Stager& stager = *frame.runtime.stager;
    if (stager.path && stager.path->frame == &frame) { // inside a `with` or a `try`
        StagedPath& path = *stager.path;
        StagedCall(frame).runBlock(block);
        if (path.exits == Exit::None || !std::has_single_bit(path.exits)) {
            return Flow::Next;
        }
        const Flow flow = path.exits == Exit::Return  ? Flow::Return
                          : path.exits == Exit::Break ? Flow::Break
                                                      : Flow::Continue;
        frame.result = flow == Flow::Return ? std::exchange(path.result, Value::absent()) : frame.result;
        path.settle(Exit::None);
        return flow;
    }
    StagedPath path{&frame};
    const Temporarily innermost(stager.path, &path);
    StagedCall(frame).runBlock(block);
    if ((path.exits & Exit::Return) == 0) {
        return path.exits == Exit::Break ? Flow::Break : path.exits == Exit::Continue ? Flow::Continue : Flow::Next;
    }
    requireUsable(path.result);
    if (path.exits != Exit::Return && !path.result.isNone()) {
        throw valueError("this function returns a value for only some values of a tensor.")
            .withHint("End it with a return of the same kind of value.");
    }
    frame.result = path.result;
    return Flow::Return;
}

} // namespace td::script
