#include "engine/script/run/Unwinding.h"

#include "engine/script/binding/Native.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Exception.h"
#include "engine/script/values/objects/ScriptClass.h"

namespace td::script {
namespace {

bool isExceptionClass(const Value& value) {
    return value.as<Type>() && value.as<Type>()->derivesFrom(Exception::scriptType);
}

[[noreturn]] void raiseValue(const Value& raised) {
    const Value exception = isExceptionClass(raised) ? call(raised) : raised;
    if (!exception.as<Exception>()) {
        throw typeError(Text("only exceptions can be raised, not a '{}'.", typeName(raised)))
            .withHint("Wrap the message, as in: raise ValueError(\"...\")");
    }
    exception.as<Exception>()->raise();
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

} // namespace

Flow RaiseStatement::execute(Frame& frame) const {
    const Value raised = exception ? exception->evaluate(frame) : frame.runtime.handledException;
    if (!exception && raised.isNone()) {
        raise(frame, Error("RuntimeError", "there is no exception to raise again."));
    }
    if (cause) {
        cause->evaluate(frame);
    }
    blamed(frame, [&] { raiseValue(raised); });
    return Flow::Next;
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
    Flow flow = Flow::Next;
    try {
        flow = executeHandled(frame);
    } catch (const std::exception&) {
        if (const Flow last = executeBlock(finally, frame); last != Flow::Next) {
            return last;
        }
        throw;
    }
    const Flow last = executeBlock(finally, frame);
    if (last == Flow::Break || last == Flow::Continue) {
        frame.result = Value();
    }
    return last != Flow::Next ? last : flow;
}

Flow TryStatement::executeHandled(Frame& frame) const {
    try {
        if (const Flow flow = executeRaisingErrors(body, frame); flow != Flow::Next) {
            return flow;
        }
    } catch (const Error& error) {
        return handle(frame, error);
    }
    return executeBlock(otherwise, frame);
}

// Called inside the `catch`.
Flow TryStatement::handle(Frame& frame, const Error& error) const {
    for (const Handler& handler : handlers) {
        if (handler.classes) {
            const Value classes = handler.classes->evaluate(frame);
            if (!handler.classes->blamed(frame, [&] { return catchesClass(classes, exceptionTypeOf(error)); })) {
                continue;
            }
        }
        const Temporarily<Value> handling(frame.runtime.handledException, Exception::from(error));
        if (handler.variable) {
            handler.variable->assign(frame, frame.runtime.handledException);
        }
        const Flow flow = executeBlock(handler.body, frame);
        if (handler.variable) {
            handler.variable->store(frame, Value::absent());
        }
        return flow;
    }
    throw;
}

Flow WithStatement::executeInside(Frame& frame, Value entered) const {
    if (target) {
        target->assign(frame, std::move(entered));
    }
    return executeRaisingErrors(body, frame);
}

Flow WithStatement::execute(Frame& frame) const {
    const Value context = manager->evaluate(frame);
    if (isScripted(context) && findOverride(context, "__enter__") && findOverride(context, "__exit__")) {
        return executeScripted(frame, context);
    }
    Value entered =
        manager->blamed(frame, [&] { return context.isObject() ? context.object()->enter() : Value::absent(); });
    if (entered.isAbsent()) {
        manager->raise(frame, typeError(Text("a '{}' cannot be used in a with statement.", typeName(context)))
                                  .withHint(isCallable(context) ? "Add () to call it." : Text()));
    }
    Flow flow = Flow::Next;
    try {
        flow = executeInside(frame, std::move(entered));
    } catch (...) {
        context.object()->exit();
        throw;
    }
    manager->blamed(frame, [&] { context.object()->exit(); });
    return flow;
}

Flow WithStatement::executeScripted(Frame& frame, const Value& context) const {
    const auto leave = [&](const Value& exception) {
        const Value type = exception.isNone() ? Value() : exception.type();
        return manager->blamed(frame,
                               [&] { return truth(callSpecial(context, "__exit__", {type, exception, Value()})); });
    };
    Value entered = manager->blamed(frame, [&] { return callSpecial(context, "__enter__"); });
    Flow flow = Flow::Next;
    try {
        flow = executeInside(frame, std::move(entered));
    } catch (const Error& error) {
        if (!leave(Exception::from(error))) {
            throw;
        }
        return Flow::Next;
    }
    leave(Value());
    return flow;
}

} // namespace td::script
