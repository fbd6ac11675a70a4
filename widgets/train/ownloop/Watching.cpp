#include "widgets/train/ownloop/Watching.h"

#include "engine/session/Workspace.h"
#include "engine/session/runs/RunLog.h"
#include "widgets/link/WorkspaceLink.h"

#include <QCoreApplication>
#include <QMenu>

#include <algorithm>

namespace td {

void addWatchAction(QMenu& menu, WorkspaceLink& link, const std::function<const VariableSummary*()>& selected) {
    QAction* watch = menu.addAction(QCoreApplication::translate("Watching", "Watch in a live plot"));
    watch->setObjectName("watchVariable");
    watch->setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, watch, [watch, &link, selected] {
        const VariableSummary* variable = selected();
        const auto isOne = [](std::int64_t size) { return size == 1; };
        watch->setChecked(false);
        watch->setEnabled(variable && variable->kind != VariableKind::Other &&
                          std::all_of(variable->shape.begin(), variable->shape.end(), isOne));
        if (watch->isEnabled()) {
            link.ask(
                watch, "isWatched",
                [name = variable->name](Workspace& workspace) {
                    const std::vector<std::string>& names = workspace.runs().watchedNames;
                    return std::count(names.begin(), names.end(), name) > 0;
                },
                [watch](bool isWatched) { watch->setChecked(isWatched); });
        }
    });
    QObject::connect(watch, &QAction::triggered, watch, [watch, &link, selected](bool isWatched) {
        if (const VariableSummary* variable = selected()) {
            link.ask(
                watch, nullptr,
                [name = variable->name, isWatched](Workspace& workspace) {
                    std::erase(workspace.runs().watchedNames, name);
                    isWatched ? workspace.runs().watchedNames.push_back(name) : void();
                    return true;
                },
                [&link](bool) { emit link.edited(); });
        }
    });
}

void whenOwnLoopRuns(WorkspaceLink& link, QObject* owner, const std::function<void()>& show) {
    constexpr std::int64_t stepsOfACurve = 10;
    const auto isAwaited = std::make_shared<bool>(false);
    QObject::connect(&link, &WorkspaceLink::started, owner,
                     [isAwaited](const Submission& submission) { *isAwaited = submission.origin == Origin::Console; });
    QObject::connect(&link, &WorkspaceLink::rowsArrived, owner, [isAwaited, show](const std::vector<WatchRow>& rows) {
        const auto makesACurve = [](const WatchRow& row) { return row.step >= stepsOfACurve; };
        if (*isAwaited && std::any_of(rows.begin(), rows.end(), makesACurve)) {
            *isAwaited = false;
            show();
        }
    });
}

} // namespace td
