#pragma once

#include "engine/script/binding/Call.h"
#include "engine/script/values/Recipe.h"

#include <atomic>
#include <memory>

namespace td::script {

using PlainBody = Value (*)(Call&);
// Answers the commonest calls of a function whose own work costs less than binding its arguments. It is tried first
// when no keyword is given, and returns absent, having changed nothing, for any call that is unusual or wrong.
using Shortcut = Value (*)(ValueSpan arguments);

// The code of a native function: a function, or a lambda that may capture.
class Body {
public:
    Body() = default;
    Body(PlainBody plain) : plain_(plain) {}
    template <class Lambda>
        requires std::is_invocable_r_v<Value, const Lambda&, Call&> && std::is_class_v<Lambda>
    Body(Lambda lambda) {
        if constexpr (std::is_convertible_v<Lambda, PlainBody>) {
            plain_ = lambda;
        } else {
            capturing_ = [](const void* state, Call& call) -> Value {
                return (*static_cast<const Lambda*>(state))(call);
            };
            keep(new Lambda(std::move(lambda)), [](const void* state) { delete static_cast<const Lambda*>(state); });
        }
    }

    explicit operator bool() const { return plain_ || capturing_; }
    Value operator()(Call& call) const { return plain_ ? plain_(call) : capturing_(state_.get(), call); }

private:
    void keep(const void* state, void (*destroy)(const void*));

    PlainBody plain_ = nullptr;
    Value (*capturing_)(const void*, Call&) = nullptr;
    std::shared_ptr<const void> state_;
};

// A function written in C++. Its signature reads as in Python, and is parsed at the first call:
//     "input, dim|axis=None, keepdim|keepdims=False, *, dtype=None, !out=None"
// `a|b` gives a keyword a second name. `!` marks a real argument that we lack, refused unless left at its default.
// `/`, `*`, `*rest` and `**extra` work as in Python. A default may be None, a bool, a number, inf, a 'string' or a
// tuple of numbers; any other, such as torch.float32, is only shown to the user and arrives as None.
class NativeFunction final : public Object {
public:
    static const Type scriptType;

    NativeFunction(std::string name, std::string signature, Body body, std::string help = {});
    ~NativeFunction() override;

    const std::string& name() const { return name_; }
    const std::string& help() const { return help_; }
    const Signature& signature() const;
    // As the user should see it: without second names and unsupported arguments.
    std::string shownSignature() const;

    bool isCallable() const override { return true; }
    Value call(const Arguments& arguments) override;
    std::string repr() override;
    Recipe recipe() const override { return madeBy; }

    // Whether, placed in a script's class, it becomes a method as a `def` would.
    bool actsAsDef = false;
    Shortcut shortcut = nullptr;
    Recipe madeBy;

private:
    std::string name_;
    std::string signatureText_;
    std::string help_;
    Body body_;
    mutable std::atomic<const Signature*> signature_ = nullptr;
};

// A function made while a script runs, such as a decorator's result.
Value makeFunction(std::string name, std::string signature, Body body, Recipe madeBy = {});

} // namespace td::script
