#include "engine/script/run/Unwinding.h"

#include "engine/script/binding/Native.h"
#include "engine/script/run/Evaluation.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/Recipe.h"
#include "engine/script/values/objects/Exception.h"
#include "engine/script/values/objects/ScriptClass.h"

#include <algorithm>

namespace td::script {
namespace {

bool isExceptionClass(const Value& value) {
    return value.as<Type>() && value.as<Type>()->derivesFrom(Exception::scriptType);
}

bool catchesClass(const Value& classes, const Type& raised) {
    bool catches = false;
    for (const Value& one : classes.as<Tuple>() ? ValueSpan(classes.as<Tuple>()->items()) : ValueSpan(&classes, 1)) {
        if (!isExceptionClass(one)) {
            throw typeError("except needs an exception class, or a tuple of them.");
        }
        catches = catches || raised.derivesFrom(*one.as<Type>());
    }
    return catches;
}

// executeBlock, from which only an Error or Stopped comes out.
Flow executeRaisingErrors(const Block& block, Frame& frame) {
    try {
        return executeBlock(block, frame);
    } catch (const std::exception& failure) {
        rethrowAsError(failure);
    }
}

template <class Action>
void tidyUpAfterStop(Action action) {
    if (const std::atomic<bool>* again = StopScope::againFlag()) {
        const StopScope onlyAgain(*again);
        action();
    }
}

Value keyboardInterrupt() {
    return call(builtinException("KeyboardInterrupt"));
}

bool hasScriptedContext(const Value& context) {
    static const Name enter("__enter__"), exit("__exit__");
    return findOverride(context, enter) && findOverride(context, exit);
}

Ref<Exception> exceptionFor(const Value& raised) {
    const Value exception = isExceptionClass(raised) ? call(raised) : raised;
    if (!exception.as<Exception>()) {
        throw typeError(Text("only exceptions can be raised, not a '{}'.", typeName(raised)))
            .withHint("Wrap the message, as in: raise ValueError(\"...\")");
    }
    return exception.as<Exception>();
}

// The steps at which a `try` can be paused. In `finally`, a step below these is the Flow that led there.
constexpr std::size_t inTryBody = 10;
constexpr std::size_t inTryElse = 11;
constexpr std::size_t afterFailure = 12;
constexpr std::size_t inFirstHandler = 13;

// The one whose body is running.
constinit thread_local const TryStatement* innermostTry = nullptr;

bool cannotRaiseAgain(const Statement* statement) {
    return statement->isJump || dynamic_cast<const Assignment*>(statement) ||
           dynamic_cast<const AugmentedAssignment*>(statement) || dynamic_cast<const ExpressionStatement*>(statement);
}

} // namespace

bool isKeyErrorAwaited() {
    if (!innermostTry || innermostTry->handlers.empty()) {
        return false;
    }
    const TryStatement::Handler& first = innermostTry->handlers.front();
    const auto* named = dynamic_cast<const Variable*>(first.classes);
    const bool catches = !first.classes || (named && (named->name == "KeyError" || named->name == "Exception"));
    return catches && !first.variable && std::ranges::all_of(first.body, cannotRaiseAgain);
}

void raiseValue(const Value& raised) {
    exceptionFor(raised)->raise();
}

Flow RaiseStatement::execute(Frame& frame) const {
    const Value raised = exception ? exception->evaluate(frame) : frame.runtime.handledException;
    if (!exception && raised.isNone()) {
        raise(frame, Error("RuntimeError", "there is no exception to raise again."));
    }
    if (cause) {
        cause->evaluate(frame);
    }
    blamed(frame, [&] { return exceptionFor(raised); })->raise({}, [&](Error& error) { addTo(error, frame); });
}

Flow AssertStatement::execute(Frame& frame) const {
    if (!condition->test(frame)) {
        const Value& failure = builtinException("AssertionError");
        const Value raised = message ? call(failure, {message->evaluate(frame)}) : failure;
        condition->blamed(frame, [&] { raiseValue(raised); });
    }
    return Flow::Next;
}

Flow TryStatement::execute(Frame& frame) const {
    if (finally.empty()) {
        return executeHandled(frame);
    }
    Pause::Mark ending = frame.isResuming ? frame.takeMark(afterFailure + 1) : Pause::Mark{inTryBody};
    if (ending.step == inTryBody) {
        try {
            const Flow flow = executeHandled(frame);
            if (flow == Flow::Yield) {
                return frame.marked(flow, inTryBody);
            }
            ending = {static_cast<std::size_t>(flow), std::move(frame.result)};
        } catch (const Error& error) {
            if (const Flow last = executeBlock(finally, frame); last != Flow::Next) {
                return frame.marked(last, afterFailure, last == Flow::Yield ? Exception::from(error) : nullptr);
            }
            throw;
        } catch (const Stopped&) {
            tidyUpAfterStop([&] { executeBlock(finally, frame); });
            throw;
        }
    }
    if (const Flow last = executeBlock(finally, frame); last != Flow::Next) {
        return frame.marked(last, ending.step, ending.held);
    }
    if (ending.step == afterFailure) {
        raiseValue(ending.held);
    }
    frame.result = std::move(ending.held);
    return static_cast<Flow>(ending.step);
}

Flow TryStatement::executeHandled(Frame& frame) const {
    const Pause::Mark mark =
        frame.isResuming ? frame.takeMark(inFirstHandler + handlers.size()) : Pause::Mark{inTryBody};
    if (mark.step >= inFirstHandler) {
        return executeHandler(frame, mark.step - inFirstHandler, mark.held);
    }
    if (mark.step == inTryBody) {
        try {
            const Temporarily innermost(innermostTry, this);
            if (const Flow flow = executeBlock(body, frame); flow != Flow::Next) {
                return frame.marked(flow, inTryBody);
            }
        } catch (const Error& error) {
            return handle(frame, error);
        } catch (const std::exception& failure) {
            try {
                rethrowAsError(failure);
            } catch (const Error& error) {
                return handle(frame, error);
            }
        } catch (const Stopped&) {
            tidyUpAfterStop([&] { handleStop(frame); });
            throw;
        }
    }
    return otherwise.empty() && !frame.isResuming ? Flow::Next
                                                  : frame.marked(executeRaisingErrors(otherwise, frame), inTryElse);
}

// Called inside the `catch`.
Flow TryStatement::handle(Frame& frame, const Error& error) const {
    for (std::size_t i = 0; i < handlers.size(); ++i) {
        const Expression* written = handlers[i].classes;
        const Value classes = written ? written->evaluate(frame) : Value();
        if (!written || written->blamed(frame, [&] { return catchesClass(classes, exceptionTypeOf(error)); })) {
            return executeHandler(frame, i, Exception::from(error));
        }
    }
    throw;
}

// Only a handler that names it: a bare `except` was written for errors.
void TryStatement::handleStop(Frame& frame) const {
    for (std::size_t i = 0; i < handlers.size(); ++i) {
        const Expression* written = handlers[i].classes;
        if (written && textOf(frame.scope.program, written->span).find("KeyboardInterrupt") != std::string::npos) {
            executeHandler(frame, i, keyboardInterrupt());
            return;
        }
    }
}

Flow TryStatement::executeHandler(Frame& frame, std::size_t index, const Value& exception) const {
    const Handler& handler = handlers[index];
    const Temporarily<Value> handling(frame.runtime.handledException, exception);
    if (handler.variable && !frame.isResuming) {
        handler.variable->assign(frame, exception);
    }
    const Flow flow = executeRaisingErrors(handler.body, frame);
    if (handler.variable && flow != Flow::Yield) {
        handler.variable->store(frame, Value::absent());
    }
    return frame.marked(flow, inFirstHandler + index, exception);
}

Flow WithStatement::execute(Frame& frame) const {
    const bool isResuming = frame.isResuming;
    const Value context = isResuming ? frame.takeMark(1).held : manager->evaluate(frame);
    RecipeParts::require(!isResuming || context.isObject());
    Value entered = isResuming ? Value() : enter(frame, context);
    Flow flow = Flow::Next;
    try {
        if (target && !isResuming) {
            target->assign(frame, std::move(entered));
        }
        flow = executeRaisingErrors(body, frame);
    } catch (const Error& error) {
        if (!leave(frame, context, hasScriptedContext(context) ? Exception::from(error) : nullptr)) {
            throw;
        }
        return Flow::Next;
    } catch (...) {
        if (hasScriptedContext(context)) {
            tidyUpAfterStop([&] { leave(frame, context, keyboardInterrupt()); });
        } else {
            context.object()->exit();
        }
        throw;
    }
    if (flow != Flow::Yield) {
        leave(frame, context, {});
    }
    return frame.marked(flow, 0, context);
}

Value WithStatement::enter(Frame& frame, const Value& context) const {
    Value entered = manager->blamed(frame, [&] {
        return hasScriptedContext(context) ? callSpecial(context, "__enter__"_name)
               : context.isObject()        ? context.object()->enter()
                                           : Value::absent();
    });
    if (entered.isAbsent()) {
        manager->raise(frame, typeError(Text("a '{}' cannot be used in a with statement.", typeName(context)))
                                  .withHint(isCallable(context) ? "Add () to call it." : Text()));
    }
    return entered;
}

bool WithStatement::leave(Frame& frame, const Value& context, const Value& exception) const {
    return manager->blamed(frame, [&] {
        if (!hasScriptedContext(context)) {
            context.object()->exit();
            return false;
        }
        const Value type = exception.isNone() ? Value() : exception.type();
        const Value answer = callSpecial(context, "__exit__"_name, {type, exception, Value()});
        return !exception.isNone() && truth(answer);
    });
}

} // namespace td::script
