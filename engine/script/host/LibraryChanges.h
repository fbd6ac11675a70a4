#pragma once

#include "engine/base/Transaction.h"
#include "engine/script/values/Value.h"

namespace td::script {

// Where a script has assigned or deleted an attribute of one of the library's classes or modules. A saved workspace
// only names those, so it keeps such changes apart.
class LibraryChanges final : public Counted {
public:
    struct Change {
        Value owner;
        Name name;
    };

    static LibraryChanges& current();

    // Passes over what the library does to itself.
    void note(const Value& owner, Name name);
    bool contains(const Value& owner, Name name) const;
    const std::vector<Change>& all() const { return *changes_; }

private:
    Journaled<std::vector<Change>> changes_;
};

} // namespace td::script
