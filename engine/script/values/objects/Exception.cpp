#include "engine/script/values/objects/Exception.h"

#include "engine/base/ErrorWording.h"
#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/values/objects/ScriptClass.h"

#include <deque>

namespace td::script {
namespace {

// An Error that carries the script's own exception object.
struct RaisedError final : Error {
    RaisedError(Error error, Ref<Exception> exception) : Error(std::move(error)), exception(std::move(exception)) {}
    Ref<Exception> exception;
};

// Each class, after its base.
constexpr std::pair<const char*, const char*> exceptionFamily[] = {
    {"Exception", "BaseException"},
    {"GeneratorExit", "BaseException"},
    {"KeyboardInterrupt", "BaseException"},
    {"SystemExit", "BaseException"},
    {"ArithmeticError", "Exception"},
    {"FloatingPointError", "ArithmeticError"},
    {"OverflowError", "ArithmeticError"},
    {"ZeroDivisionError", "ArithmeticError"},
    {"AssertionError", "Exception"},
    {"AttributeError", "Exception"},
    {"EOFError", "Exception"},
    {"ImportError", "Exception"},
    {"ModuleNotFoundError", "ImportError"},
    {"LookupError", "Exception"},
    {"IndexError", "LookupError"},
    {"KeyError", "LookupError"},
    {"MemoryError", "Exception"},
    {"NameError", "Exception"},
    {"UnboundLocalError", "NameError"},
    {"OSError", "Exception"},
    {"FileExistsError", "OSError"},
    {"FileNotFoundError", "OSError"},
    {"IsADirectoryError", "OSError"},
    {"NotADirectoryError", "OSError"},
    {"PermissionError", "OSError"},
    {"RuntimeError", "Exception"},
    {"NotImplementedError", "RuntimeError"},
    {"RecursionError", "RuntimeError"},
    {"StopIteration", "Exception"},
    {"SyntaxError", "Exception"},
    {"IndentationError", "SyntaxError"},
    {"TabError", "IndentationError"},
    {"SystemError", "Exception"},
    {"TypeError", "Exception"},
    {"ValueError", "Exception"},
    {"UnicodeError", "ValueError"},
    {"UnicodeDecodeError", "UnicodeError"},
    {"UnicodeEncodeError", "UnicodeError"},
    {"Warning", "Exception"},
    {"DeprecationWarning", "Warning"},
    {"FutureWarning", "Warning"},
    {"RuntimeWarning", "Warning"},
    {"UserWarning", "Warning"},
};

const Type* findExceptionIn(const std::deque<Type>& types, std::string_view name) {
    for (const Type& type : types) {
        if (type.name() == name) {
            return &type;
        }
    }
    return name == "BaseException" ? &Exception::scriptType : nullptr;
}

void defineStopIteration(TypeBuilder& type) {
    type.property("value", [](Call& c) -> Value {
        const Values& items = *sequenceItems(c.self<Exception>().arguments());
        return items.empty() ? Value() : items[0];
    });
}

const std::deque<Type>& builtinExceptionTypes() {
    static const std::deque<Type> types = [] {
        std::deque<Type> made;
        for (const auto& [name, base] : exceptionFamily) {
            const bool hasValue = std::string_view(name) == "StopIteration";
            made.emplace_back(name, hasValue ? defineStopIteration : Type::Definition(), findExceptionIn(made, base));
        }
        return made;
    }();
    return types;
}

void defineException(TypeBuilder& type) {
    type.subclassable<Exception>();
    type.method("__init__", "self, /, *args", [](Call& c) -> Value {
        c.self<Exception>().setArguments(c.rest());
        return {};
    });
    type.property("args", [](Call& c) -> Value { return c.self<Exception>().arguments(); });
    type.lacks("with_traceback add_note __traceback__ __cause__ __context__");
}

} // namespace

const Type Exception::scriptType{"BaseException", defineException};

Exception::Exception() : Instance(scriptType), arguments_(makeTuple()) {}

Ref<Exception> Exception::from(const Error& error) {
    Ref<Exception> exception;
    if (const auto* raised = dynamic_cast<const RaisedError*>(&error)) {
        exception = raised->exception;
    } else {
        const Value made = exceptionTypeOf(error).allocate();
        exception = made.as<Exception>() ? Ref(made.as<Exception>()) : makeRef<Exception>();
        const Value message = wordMessage(error);
        exception->setArguments({&message, error.message.empty() ? 0U : 1U});
    }
    exception->describeAs(error);
    return exception;
}

void Exception::setArguments(ValueSpan arguments) {
    arguments_.edit(*this) = makeTuple(Values(arguments.begin(), arguments.end()));
}

void Exception::raise(Text hint, const std::function<void(Error&)>& amend) {
    RaisedError error(caughtAs_ ? *caughtAs_
                                : Error(type().name(), Text::verbatim(script::str(this))).withHint(std::move(hint)),
                      this);
    if (amend) {
        amend(error);
    }
    throw error;
}

std::string Exception::repr() {
    const NestingLevel level;
    const Values& items = *sequenceItems(arguments());
    return type().name() + (items.size() == 1 ? "(" + script::repr(items[0]) + ")" : script::repr(arguments()));
}

std::string Exception::str() {
    const Value held = arguments();
    const Values& items = *sequenceItems(held);
    if (items.size() != 1) {
        return items.empty() ? "" : script::repr(held);
    }
    return isA(builtinException("KeyError")) ? script::repr(items[0]) : script::str(items[0]);
}

const Type& builtinException(std::string_view name) {
    const Type* type = findExceptionIn(builtinExceptionTypes(), name);
    return type ? *type : builtinExceptionTypes().front();
}

const Type& exceptionTypeOf(const Error& error) {
    if (const auto* raised = dynamic_cast<const RaisedError*>(&error)) {
        return raised->exception->type();
    }
    if (Interpreter::hasCurrent()) {
        for (const Type* type : Interpreter::current().runtime().nativeExceptions) {
            if (type->name() == error.className) {
                return *type;
            }
        }
    }
    return builtinException(error.className);
}

bool isRaisedAs(const Error& error, std::string_view builtinName) {
    return exceptionTypeOf(error).derivesFrom(builtinException(builtinName));
}

void addBuiltinExceptions(ModuleBuilder& builtins) {
    builtins.type(Exception::scriptType);
    for (const Type& type : builtinExceptionTypes()) {
        builtins.type(type);
    }
    builtins.alias("IOError", "OSError");
}

} // namespace td::script
