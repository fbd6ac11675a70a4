#pragma once

#include "engine/script/values/Cycles.h"
#include "engine/script/values/objects/Instance.h"

#include <memory>

namespace td::script {

class ModuleBuilder;

// An exception as a script holds it.
class Exception final : public Instance {
public:
    static const Type scriptType; // BaseException

    Exception();

    // The object that `except ... as` binds for an Error.
    static Ref<Exception> from(const Error& error);

    const Value& arguments() const { return *arguments_; }
    void setArguments(ValueSpan arguments);

    // Makes raise() throw the words of this Error.
    void describeAs(const Error& error) { caughtAs_ = std::make_unique<Error>(error); }
    // Throws it. One that was caught earlier keeps its message, hint and trace.
    // `amend` may add to the Error first, which costs far less than catching it and throwing it on.
    [[noreturn]] void raise(Text hint = {}, const std::function<void(Error&)>& amend = {});

    std::string repr() override;
    std::string str() override;
    void visitReferences(References& references) const override {
        Instance::visitReferences(references);
        references.addChangeable(*arguments_);
    }

private:
    Journaled<Value> arguments_;
    std::unique_ptr<Error> caughtAs_;
};

// The class of an Error. One whose className nobody has registered counts as a plain Exception.
const Type& exceptionTypeOf(const Error& error);
// Whether `except NAME` would catch it, for one of Python's own names.
bool isRaisedAs(const Error& error, std::string_view builtinName);

void addBuiltinExceptions(ModuleBuilder& builtins);

} // namespace td::script
