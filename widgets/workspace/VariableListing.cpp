#include "widgets/workspace/VariableListing.h"

#include <algorithm>

namespace td {

bool VariableListing::noteChanges(const Submission& submission, const Outcome& outcome) {
    const std::size_t before = borrowed_.size();
    for (const std::string& name : outcome.changed) {
        if (submission.origin == Origin::Lesson || submission.origin == Origin::Experiment) {
            borrowed_.insert(name);
        } else {
            borrowed_.erase(name);
        }
    }
    return borrowed_.size() != before;
}

VariableListing::Listed VariableListing::list(const std::vector<VariableSummary>& variables,
                                              std::string_view selected) const {
    Listed listed;
    for (const VariableSummary& variable : variables) {
        const bool isFoldable = filter.isEmpty() && !isInLesson && !variable.isModel && variable.name != selected &&
                                borrowed_.contains(variable.name);
        listed.foldable += isFoldable ? 1 : 0;
        if (filter.isEmpty() ? isUnfolded || !isFoldable
                             : QString::fromStdString(variable.name).contains(filter, Qt::CaseInsensitive)) {
            listed.shown.push_back(&variable);
        }
    }
    std::ranges::stable_sort(listed.shown, {}, [](const VariableSummary* variable) {
        return variable->isModel ? 0 : variable->dtype.empty() ? 2 : 1;
    });
    return listed;
}

} // namespace td
