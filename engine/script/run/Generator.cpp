#include "engine/script/run/Generator.h"

#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/run/Unwinding.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Exception.h"

namespace td::script {
namespace {

Value throwIntoGenerator(Call& c) {
    const Value exception = !c[1].as<Type>()       ? c[1]
                            : c[2].as<Exception>() ? c[2]
                            : c.has(2)             ? call(c[1], {c[2]})
                                                   : call(c[1]);
    return c.self<Generator>().itemOrStop(c.self<Generator>().resume(exception, true));
}

void defineGenerator(TypeBuilder& type) {
    type.method("send", "self, value, /",
                [](Call& c) { return c.self<Generator>().itemOrStop(c.self<Generator>().resume(c[1], false)); });
    type.method("throw", "self, exception, value=None, traceback=None, /", throwIntoGenerator);
    type.method("close", "self", [](Call& c) -> Value {
        c.self<Generator>().close();
        return {};
    });
}

} // namespace

const Type Generator::scriptType{"generator", defineGenerator, &Iterator::scriptType};

void Generator::refuseReentry() {
    throw valueError("this generator is already running.");
}

Value Generator::resume(const Value& sent, bool raises) {
    requireIdle();
    if (raises && !hasStarted()) {
        end();
        raiseValue(sent);
    }
    if (!sent.isNone() && !hasStarted() && !hasEnded()) {
        throw typeError("only None can be sent to a generator that waits at no yield.")
            .withHint("Call next() on it first.");
    }
    return whileRunning([&] { return advance(sent, raises); });
}

void Generator::close() {
    try {
        if (resume(script::call(builtinException("GeneratorExit")), true).isAbsent()) {
            return;
        }
    } catch (const Error& error) {
        if (isRaisedAs(error, "GeneratorExit")) {
            return;
        }
        throw;
    }
    throw Error("RuntimeError", "generator ignored GeneratorExit");
}

std::string Generator::repr() {
    const bool isExpression = scope_.kind == Scope::Kind::Comprehension;
    return fmt::format("<generator object {} at {}>", isExpression ? "<genexpr>" : scope_.qualifiedName,
                       static_cast<const void*>(this));
}

} // namespace td::script
