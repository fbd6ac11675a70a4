#pragma once

#include "engine/session/Snapshots.h"

#include <QString>

#include <unordered_set>

namespace td {

// Which variables the workspace list shows, and in what order: models, then tensors, then the rest.
class VariableListing {
public:
    struct Listed {
        std::vector<const VariableSummary*> shown;
        int foldable = 0; // whether or not they are folded away now
    };

    // What a lesson or an experiment assigned last can be folded away, apart from a model. Returns whether that
    // now holds of other names than before.
    bool noteChanges(const Submission& submission, const Outcome& outcome);
    // `selected` is not folded away.
    Listed list(const std::vector<VariableSummary>& variables, std::string_view selected) const;

    QString filter; // a part of a name; it also finds what is folded away
    bool isUnfolded = false;
    bool isInLesson = false; // whose text speaks of its variables, so nothing is folded

private:
    std::unordered_set<std::string> borrowed_;
};

} // namespace td
