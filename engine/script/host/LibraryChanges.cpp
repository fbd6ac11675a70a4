#include "engine/script/host/LibraryChanges.h"

#include "engine/script/host/Program.h"
#include "engine/script/run/Node.h"
#include "engine/script/run/Runtime.h"

#include <algorithm>

namespace td::script {

LibraryChanges& LibraryChanges::current() {
    return Interpreter::current().state<LibraryChanges>();
}

void LibraryChanges::note(const Value& owner, Name name) {
    const Runtime& runtime = Interpreter::current().runtime();
    if (runtime.frame && !runtime.frame->scope.program.isLibrary() && !runtime.insideHook && !contains(owner, name)) {
        changes_.edit(*this).push_back({owner, name});
    }
}

bool LibraryChanges::contains(const Value& owner, Name name) const {
    return std::ranges::any_of(*changes_,
                               [&](const Change& each) { return each.name == name && each.owner.is(owner); });
}

} // namespace td::script
