#include "widgets/train/views/RunOverlay.h"

#include "plots/Scale.h"
#include "widgets/export/PlotPane.h"
#include "widgets/theme/Theme.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace td {
namespace {

constexpr std::size_t mostEarlierRunsShown = 5;

QString settingOfRun(const ExperimentSettings& settings, const std::string& key) {
    const auto found = settings.find(key);
    return found == settings.end() ? QString() : QString::fromStdString(found->second);
}

// A run of the learner's own code may assign a name in several lines; the busiest is its curve.
const RunCurve* curveOfRun(const RunRecord& run, const std::string& name, const std::string& place) {
    const RunCurve* found = nullptr;
    for (const RunCurve& curve : run.curves) {
        if (curve.name == name && curve.place == place && curve.points.size() > (found ? found->points.size() : 1)) {
            found = &curve;
        }
    }
    return found;
}

pyplot::Note noteOnRun(double x, double y, const QString& words, const QColor& color) {
    return {x, y, words.toStdString(), plots::markColor(color), 11 / plots::pixelsPerPoint};
}

} // namespace

double smoothingWindow(double reached, double length) {
    return std::clamp((reached - 25) / 5, 1.0, std::max(10.0, length / 100));
}

RunOverlay::RunOverlay(std::vector<RunRecord> runs, int current) {
    for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
        if (run->number == current) {
            current_ = std::move(*run);
        } else if (earlier_.size() < mostEarlierRunsShown && !run->curves.empty() && run->curves[0].points.size() > 1) {
            earlier_.push_back(std::move(*run));
        }
    }
    if (earlier_.empty()) {
        return;
    }
    const RunRecipe& latest = (current_ ? *current_ : earlier_.front()).recipe;
    dialectsDiffer_ = std::any_of(earlier_.begin(), earlier_.end(),
                                  [&](const RunRecord& run) { return run.recipe.dialect != latest.dialect; });
    for (const auto& setting : latest.settings) {
        const auto differs = [&](const RunRecord& run) {
            const auto found = run.recipe.settings.find(setting.first);
            return found != run.recipe.settings.end() && found->second != setting.second;
        };
        // The length of a run can be seen in the plot.
        const QStringList unlisted{"rate", "own_y", "own_class", "own_removed", "steps", "epochs"};
        if (!unlisted.contains(setting.first.c_str()) && std::any_of(earlier_.begin(), earlier_.end(), differs)) {
            differingKeys_.push_back(setting.first);
        }
    }
}

void RunOverlay::retireCurrent() {
    if (current_) {
        std::vector<RunRecord> runs(earlier_.rbegin(), earlier_.rend());
        runs.push_back(*current_);
        *this = RunOverlay(std::move(runs), 0);
    }
}

QString RunOverlay::wordsForSetting(const RunRecord& run, const std::string& key) const {
    const QString value = settingOfRun(run.recipe.settings, key);
    if (key == "weights" && !value.isEmpty()) {
        return tr("loaded weights");
    }
    if (key == "definition" && !value.isEmpty()) { // the name tells different models apart, but not a model's versions
        const auto isOlderVersion = [&](const RunRecord& other) {
            return other.number < run.number && settingOfRun(other.recipe.settings, key) != value &&
                   settingOfRun(other.recipe.settings, "own") == settingOfRun(run.recipe.settings, "own");
        };
        QSet<QString> older;
        for (const RunRecord& other : earlier_) {
            if (isOlderVersion(other)) {
                older << settingOfRun(other.recipe.settings, key);
            }
        }
        return older.isEmpty() ? QString() : tr("version %1").arg(older.size() + 1);
    }
    if (value.isEmpty() || (key == "model" && value == "own")) {
        return {};
    }
    const bool speaksForItself = key == "own" || (value.front().isLetter() && key != "norm" && key != "init");
    return key == "own_x"    ? tr("%1 own points").arg(value.count(',') + 1)
           : speaksForItself ? value.left(24)
                             : QString::fromStdString(key) + ' ' + value.left(24);
}

QString RunOverlay::labelOf(const RunRecord& run) const {
    constexpr qsizetype mostParts = 5;
    QStringList parts{tr("run %1").arg(run.number)};
    QStringList rates{settingOfRun(run.recipe.settings, "rate")};
    for (const RunChange& change : run.recipe.changes) {
        rates << settingOfRun(change.settings, "rate");
    }
    rates.removeAll(QString());
    if (!rates.isEmpty()) {
        parts << tr("rate %1").arg(rates.size() == 1 ? rates.first() : rates.first() + " → " + rates.last());
    }
    if (dialectsDiffer_) {
        parts << frameworkNameOf(run.recipe.dialect);
    }
    for (const std::string& key : differingKeys_) {
        parts << wordsForSetting(run, key);
    }
    parts.removeAll(QString());
    return parts.mid(0, mostParts).join(" · ") + (parts.size() > mostParts ? " …" : "");
}

bool RunOverlay::addEarlierRuns(pyplot::Axes& axes, const std::string& name, bool smooths,
                                const std::string& place) const {
    const theme::Colours& colours = theme::colours();
    // None is the live curve's blue, or the orange of its held-out data.
    const QColor shades[mostEarlierRunsShown] = {colours.string, colours.call, colours.error, colours.muted,
                                                 colours.number};
    bool isTaken[mostEarlierRunsShown] = {};
    const std::size_t marksBefore = axes.marks.size();
    for (std::size_t age = earlier_.size(); age-- > 0;) {
        // A run keeps its colour as newer ones come, unless an older one in view has that.
        std::size_t colour = static_cast<std::size_t>(earlier_[age].number - 1) % mostEarlierRunsShown;
        while (std::exchange(isTaken[colour], true)) {
            colour = (colour + 1) % mostEarlierRunsShown;
        }
        const RunCurve* curve = curveOfRun(earlier_[age], name, place);
        if (!curve) {
            continue;
        }
        const QColor shade = shades[colour];
        pyplot::Line line{curve->points.x(), curve->points.y()};
        if (smooths) {
            plots::Smoother smoother;
            for (double reached = 0; double& y : line.y) {
                smoother.setWindow(smoothingWindow(++reached, static_cast<double>(line.y.size())));
                y = smoother.next(y);
            }
        }
        axes.x.high = std::max(axes.x.high.value_or(0), line.x.back());
        // Its number stands at its end, so that colour is not all that names it.
        pyplot::Note number = noteOnRun(line.x.back(), line.y.back(), QString::number(earlier_[age].number), shade);
        number.horizontal = pyplot::Alignment::End;
        axes.marks.emplace_back(styledLine(std::move(line), shade, 1.25, labelOf(earlier_[age])));
        axes.marks.emplace_back(std::move(number));
    }
    return axes.marks.size() > marksBefore;
}

void RunOverlay::addChanges(pyplot::Axes& axes) const {
    if (!current_ || current_->recipe.changes.empty()) {
        return;
    }
    constexpr int tiers = 4; // neighbouring words stand at different heights
    const plots::Scales scales = plots::fitScales(axes);
    const QColor colour = theme::colours().warning;
    for (int index = 0; const RunChange& change : current_->recipe.changes) {
        const auto step = static_cast<double>(change.step);
        const QString rate = settingOfRun(change.settings, "rate");
        const QString words = rate.isEmpty() ? tr("points edited") : tr("rate %1").arg(rate);
        pyplot::Note note =
            noteOnRun(step, scales.y.valueAt(0.55 - 0.1 * (index++ % tiers)), ' ' + words + ' ', colour);
        note.horizontal = scales.x.fractionOf(step) > 0.7 ? pyplot::Alignment::End : pyplot::Alignment::Start;
        if (step <= scales.x.high) {
            axes.marks.emplace_back(pyplot::Rule{false, step, note.color, pyplot::LineStyle::Dashed, 0.75});
            axes.marks.emplace_back(std::move(note));
        }
    }
}

} // namespace td
