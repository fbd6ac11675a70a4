#include "engine/script/binding/CallSite.h"

#include "engine/script/binding/NativeFunction.h"

namespace td::script {

constinit thread_local const CallSite* CallSite::coming = nullptr;
constinit thread_local const CallSite* CallSite::native = nullptr;

bool isCalledByName() {
    const CallSite* site = CallSite::native;
    return site && site->spelling.ends_with(static_cast<const NativeFunction*>(site->callee)->name());
}

} // namespace td::script
