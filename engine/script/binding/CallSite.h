#pragma once

#include <string_view>

namespace td::script {

class Object;

// A call as a script wrote it. Calls that map, functools.partial or a hook make on their own have none.
struct CallSite {
    const Object* callee = nullptr;
    std::string_view spelling; // such as "np.save"

    // Of the call that is about to begin, and of the innermost native function in progress.
    static constinit thread_local const CallSite* coming;
    static constinit thread_local const CallSite* native;
};

// Whether the innermost native function in progress was called by a script that spelled out its name.
bool isCalledByName();
// Whether the same holds for each library function between it and the script.
bool isLibraryCalledByName();

} // namespace td::script
