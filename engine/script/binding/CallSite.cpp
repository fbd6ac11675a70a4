#include "engine/script/binding/CallSite.h"

#include "engine/script/binding/NativeFunction.h"
#include "engine/script/run/Function.h"
#include "engine/script/values/objects/Descriptors.h"

namespace td::script {

constinit thread_local const CallSite* CallSite::coming = nullptr;
constinit thread_local const CallSite* CallSite::native = nullptr;

bool isCalledByName() {
    const CallSite* site = CallSite::native;
    return site && site->spelling.ends_with(static_cast<const NativeFunction*>(site->callee)->name());
}

bool isLibraryCalledByName() {
    for (const Frame* frame = Interpreter::current().runtime().frame; frame && frame->scope.program.isLibrary();
         frame = frame->caller) {
        if (frame->scope.yields || frame->scope.kind == Scope::Kind::Comprehension) {
            continue; // no call leads into these, and the library's only list folders
        }
        Value callee = frame->site ? frame->site->callee : nullptr;
        callee = callee.as<BoundMethod>() ? callee.as<BoundMethod>()->function : callee;
        const auto* type = callee.as<Type>();
        const Value called = type ? type->initializer() : callee;
        const auto* function = called.as<Function>();
        if (!function || function->definition().scope != &frame->scope ||
            !frame->site->spelling.ends_with(type ? type->name() : function->definition().name)) {
            return false;
        }
    }
    return true;
}

} // namespace td::script
