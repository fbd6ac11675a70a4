#include "engine/session/runs/RunLog.h"

#include <algorithm>

namespace td {

std::vector<RunRecord> RunLog::outlinesOf(const std::string& experiment) const {
    std::vector<RunRecord> outlines;
    for (const RunRecord& record : records_) {
        if (record.recipe.experiment == experiment) {
            outlines.push_back(
                {record.number, record.recipe, {}, record.nextStep, record.isComplete, record.isOfThisSession});
            for (const RunCurve& curve : record.curves) {
                outlines.back().curves.push_back(
                    {curve.name, curve.place, curve.line, curve.points.outline(pointsOfAnEarlierRun)});
            }
        }
    }
    return outlines;
}

RunRecord* RunLog::find(int number) {
    const auto found = std::ranges::find(records_, number, &RunRecord::number);
    return found == records_.end() ? nullptr : &*found;
}

const RunRecord* RunLog::find(int number) const {
    return const_cast<RunLog*>(this)->find(number);
}

RunLog RunLog::snapshot() const {
    RunLog copy = *this;
    if (RunRecord* record = copy.find(runUnderWay)) {
        for (RunCurve& curve : record->curves) {
            curve.points = {};
        }
    }
    return copy;
}

RunRecord& RunLog::add(RunRecipe recipe) {
    latestNumber_ = std::max(latestNumber_, records_.empty() ? 0 : records_.back().number) + 1;
    if (!records_.empty()) {
        for (RunCurve& curve : records_.back().curves) {
            curve.points = curve.points.outline(pointsOfAnEarlierRun);
        }
    }
    if (records_.size() >= mostRuns) {
        records_.erase(records_.begin());
    }
    return records_.emplace_back(
        RunRecord{.number = latestNumber_, .recipe = std::move(recipe), .isOfThisSession = true});
}

void RunLog::restore(std::vector<RunRecord> records) {
    records_ = std::move(records);
    records_.erase(records_.begin(), records_.end() - static_cast<std::ptrdiff_t>(std::min(records_.size(), mostRuns)));
    completedRun = 0;
}

void RunLog::forget(const std::string& experiment, int kept) {
    std::erase_if(records_, [&](const RunRecord& record) {
        return record.recipe.experiment == experiment && record.number != kept;
    });
}

} // namespace td
