#include "widgets/train/ownloop/OwnLoopView.h"

#include "engine/session/Workspace.h"
#include "widgets/controls/Wording.h"
#include "widgets/link/WorkspaceLink.h"

#include <algorithm>

namespace td {

struct OwnLoopView::Logged {
    std::vector<RunRecord> outlines;
    std::optional<RunRecord> latest; // with all of its points
    bool isUnderWay = false;
    bool awaitsChange = false;
};

OwnLoopView::OwnLoopView(WorkspaceLink& link) : link_(link) {
    makePlots(nullptr);
    connect(&link, &WorkspaceLink::started, this, [this] {
        takesRows_ = false;
        asksAtNextRows_ = true;
    });
    connect(&link, &WorkspaceLink::rowsArrived, this, [this](const std::vector<WatchRow>& rows) {
        if (takesRows_) {
            addRows(rows);
            emit readoutsChanged();
        }
        asksAtNextRows_ ? fetch() : void();
    });
    connect(&link, &WorkspaceLink::variablesChanged, this,
            [this] { link_.state() == RunState::Idle ? fetch() : void(); });
    connect(&link, &WorkspaceLink::replaced, this, [this] { dismissed_ = 0; });
    connect(&link, &WorkspaceLink::finished, this, [this] { asksAtNextRows_ ? fetch() : void(); });
}

std::vector<Readout> OwnLoopView::readouts() const {
    constexpr std::size_t mostValues = 3;
    std::vector<Readout> all{{tr("step"), {}}};
    for (const Shown& each : shown_) {
        if (all.size() <= mostValues) {
            all.push_back({each.title.left(20), latestNumber(each.plot->curve())});
        }
    }
    if (const plots::Curve& first = shown_.front().plot->curve(); !first.empty()) {
        all.front().value = wordedCount(static_cast<std::int64_t>(first.lastX()));
    }
    return all;
}

std::vector<Exportable> OwnLoopView::exportables() {
    std::vector<Exportable> all;
    for (const Shown& each : shown_) {
        all.push_back(each.plot->exportable());
    }
    return all;
}

void OwnLoopView::reset() {
    link_.stop();
    dismissed_ = number_;
    takesRows_ = false;
    fetch();
}

void OwnLoopView::forgetEarlierRuns() {
    link_.ask(
        this, nullptr,
        [kept = number_](Workspace& workspace) {
            workspace.runs().forget("", kept);
            return true;
        },
        [this](bool) {
            emit link_.edited();
            fetch();
        });
}

void OwnLoopView::showEvent(QShowEvent*) {
    fetch();
}

// Answers and rows arrive in the order in which they were made, so later rows go on exactly where an answer ends.
void OwnLoopView::fetch() {
    if (!isVisible() || std::exchange(isFetching_, true)) {
        return;
    }
    link_.ask(
        this, nullptr,
        [](Workspace& workspace) {
            RunLog& log = workspace.runs();
            Logged logged{log.outlinesOf("")};
            if (!logged.outlines.empty()) {
                logged.latest = *log.find(logged.outlines.back().number);
                logged.isUnderWay = logged.latest->number == log.runUnderWay;
                logged.awaitsChange = log.wantedChange.has_value();
            }
            return logged;
        },
        [this](Logged logged) {
            isFetching_ = false;
            showLogged(std::move(logged));
        },
        [this](const Error& error) {
            isFetching_ = false;
            if (error.className == "KeyboardInterrupt") { // Stop was meant for the loop
                fetch();
            }
        });
}

void OwnLoopView::showLogged(Logged logged) {
    const RunRecord* run = logged.latest && logged.latest->number != dismissed_ ? &*logged.latest : nullptr;
    number_ = run ? run->number : 0;
    takesRows_ = run && logged.isUnderWay;
    asksAtNextRows_ = !logged.isUnderWay || logged.awaitsChange;
    makePlots(run);
    begin({});
    for (const Shown& each : shown_) {
        if (run && each.watch >= 0) {
            const Series& points = run->curves[static_cast<std::size_t>(each.watch)].points;
            for (std::size_t i = 0; i + 1 < points.size(); ++i) {
                each.plot->append(points.x()[i], points.y()[i]);
            }
            addRows({{each.watch, static_cast<std::int64_t>(points.x().back()), {points.y().back()}}});
        }
    }
    showRuns(std::move(logged.outlines), number_);
    emit readoutsChanged();
}

void OwnLoopView::makePlots(const RunRecord* run) {
    const std::vector<RunCurve> none;
    const std::vector<RunCurve>& curves = run ? run->curves : none;
    const auto isPlotted = [](const RunCurve& curve) { return curve.points.size() > 1; };
    std::vector<Shown> wanted;
    for (const RunCurve& curve : curves) {
        const auto namesakes = std::count_if(curves.begin(), curves.end(), [&](const RunCurve& other) {
            return isPlotted(other) && other.name == curve.name && other.place == curve.place;
        });
        QString title = QString::fromStdString(curve.name);
        title = curve.place.empty() ? title : tr("%1 in %2").arg(title, QString::fromStdString(curve.place));
        title = namesakes > 1 ? tr("%1, line %2").arg(title).arg(curve.line) : title;
        if (isPlotted(curve)) {
            wanted.push_back({static_cast<int>(&curve - curves.data()), title, nullptr});
        }
    }
    if (wanted.empty()) {
        wanted.push_back({-1, "loss", nullptr});
    }
    const auto isSame = [](const Shown& a, const Shown& b) { return a.watch == b.watch && a.title == b.title; };
    if (std::equal(wanted.begin(), wanted.end(), shown_.begin(), shown_.end(), isSame)) {
        return; // they keep their zoom and their options
    }
    removeViews();
    shown_ = std::move(wanted);
    for (int index = 0; Shown & each : shown_) {
        const RunCurve curve = each.watch < 0 ? RunCurve{"loss"} : curves[static_cast<std::size_t>(each.watch)];
        const QString name = QString::fromStdString(curve.name);
        each.plot = new LossPlot(name, true);
        each.plot->rename(tr("Plot of %1").arg(each.title),
                          findChild<LossPlot*>(name) ? name + '-' + QString::number(index + 1) : name);
        each.plot->setCurveName(curve.name, curve.place);
        each.plot->setHint(
            tr("Run a loop in the console.\nEach value that it gives to a watched\nvariable is drawn here."));
        addView(each.title, each.plot, each.plot->options(), index++ < 2 ? Place::Below : Place::BelowRight);
    }
    arrange();
}

void OwnLoopView::clear() {
    for (const Shown& each : shown_) {
        each.plot->begin({});
    }
}

void OwnLoopView::take(const WatchRow& row) {
    const auto found =
        std::find_if(shown_.begin(), shown_.end(), [&](const Shown& each) { return each.watch == row.watch; });
    if (found != shown_.end()) {
        found->plot->append(static_cast<double>(row.step), row.values[0]);
    } else if (row.step > 1) {
        asksAtNextRows_ = true;
    }
}

void OwnLoopView::refresh() {
    for (const Shown& each : shown_) {
        each.plot->refresh();
    }
}

} // namespace td
