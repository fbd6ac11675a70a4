#pragma once

#include "engine/base/Transaction.h"

#include <string>
#include <unordered_map>

namespace td {

// The names whose latest assignment was the learner's own. Each is journaled by itself, so a step records only its own.
class OwnNames {
public:
    bool contains(const std::string& name) const {
        const auto found = marks_.find(name);
        return found != marks_.end() && *found->second->isOwn;
    }

    void mark(const std::string& name, bool isOwn) {
        Ref<Mark>& mark = marks_[name];
        if (!mark) {
            const Transaction apart; // or it would count as this step's creation, and go unrecorded
            mark = makeRef<Mark>();
        }
        if (*mark->isOwn != isOwn) {
            mark->isOwn.edit(*mark) = isOwn;
        }
    }

private:
    struct Mark : Counted {
        Journaled<bool> isOwn;
    };

    std::unordered_map<std::string, Ref<Mark>> marks_;
};

} // namespace td
