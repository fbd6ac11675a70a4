#include "engine/script/binding/CallSite.h"
#include "engine/script/binding/Signature.h"
#include "engine/script/host/Limits.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/Type.h"

namespace td::script {

void Body::keep(const void* state, void (*destroy)(const void*)) {
    state_.reset(state, destroy);
}

const Type NativeFunction::scriptType{
    "builtin_function_or_method", [](TypeBuilder& type) {
        type.property("__name__", [](Call& c) -> Value { return c.self<NativeFunction>().name(); });
        type.property("__doc__", [](Call& c) -> Value { return c.self<NativeFunction>().help(); });
        // NumPy's ufuncs are functions like any other here, and the library knows which have these methods.
        for (const char* name : {"accumulate", "at", "outer", "reduce", "reduceat"}) {
            type.property(name, [name](Call& c) {
                return callMethod(c.interpreter().importModule("numpy._ufunc_methods"), "method_of", {c[0], name});
            });
        }
    }};

NativeFunction::NativeFunction(std::string name, std::string signature, Body body, std::string help)
    : Object(scriptType), name_(std::move(name)), signatureText_(std::move(signature)), help_(std::move(help)),
      body_(std::move(body)) {}

NativeFunction::~NativeFunction() = default;

const Signature& NativeFunction::signature() const {
    const Signature* signature = signature_.load(std::memory_order_acquire);
    if (!signature) [[unlikely]] {
        signature = &Signature::of(signatureText_);
        signature_.store(signature, std::memory_order_release);
    }
    return *signature;
}

std::string NativeFunction::shownSignature() const {
    return signature().shown;
}

Value NativeFunction::call(const Arguments& arguments) {
    if (shortcut && arguments.keywords.empty()) {
        if (Value result = shortcut(arguments.values); !result.isAbsent()) {
            return result;
        }
    }
    requireStack();
    const CallSite* site = std::exchange(CallSite::coming, nullptr);
    const Temporarily inProgress(CallSite::native, site && site->callee == this ? site : nullptr);
    Call bound(*this, arguments);
    return body_(bound);
}

std::string NativeFunction::repr() {
    return fmt::format("<built-in function {}>", name_);
}

Value makeFunction(std::string name, std::string signature, Body body, Recipe madeBy) {
    const auto function = makeRef<NativeFunction>(std::move(name), std::move(signature), std::move(body));
    function->actsAsDef = true;
    function->madeBy = std::move(madeBy);
    return function;
}

} // namespace td::script
