#include "widgets/train/OutdatedNote.h"

#include "engine/script/values/Value.h"
#include "engine/training/RunQueries.h"
#include "engine/training/experiments/Experiment.h"
#include "engine/views/model/ModelQuestions.h"
#include "widgets/train/digits/ModelQuery.h"

namespace td {
namespace {

std::vector<OutdatedNote::Part> partsOfRunsModel(const Workspace& workspace, const Experiment& experiment) {
    std::vector<OutdatedNote::Part> parts;
    for (const VariableRole role : {VariableRole::Network, VariableRole::Slope, VariableRole::Intercept}) {
        if (const std::string name = experiment.variableFor(role); !name.empty()) {
            const std::uint64_t named = models::fingerprintOf(workspace, name);
            const script::Value kept = objectInRole(workspace, experiment, role);
            parts.push_back({name, kept.isNone() ? named : models::fingerprintOfObject(workspace, kept), named});
        }
    }
    return parts;
}

} // namespace

OutdatedNote::OutdatedNote(WorkspaceLink& link, QWidget* page)
    : link_(link), query_(new ModelQuery(*new ModelFeed(link, this), page, [this] { compare(); }, [] {})) {
    setObjectName("resultsOutdated");
    connect(&link, &WorkspaceLink::started, this,
            [this](const Submission& submission) { forget(submission.plan.recipe.experiment); });
    connect(&link, &WorkspaceLink::finished, this, [this](const Submission& submission) {
        // Loaded weights bring results of their own, but the curves of an earlier run stay that run's.
        const RunPlan& plan = submission.plan;
        if (plan.recipe.experiment.empty() && !plan.keptFor.empty() && !asLeft_.contains(plan.keptFor)) {
            remember(findExperiment(plan.keptFor));
        }
    });
    connect(&link, &WorkspaceLink::replaced, this, [this] {
        asLeft_.clear();
        dismiss();
        remember(findExperiment("digits-network")); // whose test is shown without its run
    });
}

void OutdatedNote::setExperiment(const Experiment* experiment) {
    if (std::exchange(experiment_, experiment) != experiment) {
        dismiss();
        query_->repeat();
    }
}

void OutdatedNote::forget(const std::string& experiment) {
    if (asLeft_.erase(experiment) > 0) {
        dismiss();
        query_->repeat();
    }
}

void OutdatedNote::remember(const Experiment& experiment) {
    link_.ask(
        this, nullptr,
        [&experiment](const Workspace& workspace) {
            const bool isLost =
                experiment.usesDigits && objectInRole(workspace, experiment, VariableRole::Network).isNone();
            return isLost ? std::vector<Part>() : partsOfRunsModel(workspace, experiment);
        },
        [this, &experiment](const std::vector<Part>& parts) {
            if (!parts.empty()) {
                asLeft_[experiment.name] = parts;
            }
        },
        [this, &experiment](const Error& error) {
            if (error.className == "KeyboardInterrupt") { // Stop was meant for the run
                remember(experiment);
            }
        });
}

void OutdatedNote::compare() {
    if (!experiment_ || !asLeft_.contains(experiment_->name)) {
        return;
    }
    query_->ask([asked = experiment_](const Workspace& workspace) { return partsOfRunsModel(workspace, *asked); },
                [this, asked = experiment_](const std::vector<Part>& now) {
                    if (asked == experiment_ && asLeft_.contains(asked->name)) {
                        showChanges(asLeft_.at(asked->name), now);
                    }
                });
}

void OutdatedNote::showChanges(const std::vector<Part>& then, const std::vector<Part>& now) {
    QString words;
    for (std::size_t i = 0; i < now.size() && words.isEmpty(); ++i) {
        if (now[i].made != then[i].made) {
            words = tr("%1 has changed since these results.").arg(now[i].name.c_str());
        } else if (now[i].named != then[i].named && now[i].named != 0) {
            words = tr("%1 is another model now. These results are of the earlier one.").arg(now[i].name.c_str());
        }
    }
    showWarning(words);
}

} // namespace td
