#include "widgets/train/regression/RegressionView.h"

#include "engine/training/experiments/Experiment.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/SteadyBox.h"
#include "widgets/controls/Wording.h"
#include "widgets/link/WorkspaceLink.h"
#include "widgets/theme/Theme.h"
#include "widgets/train/regression/FitPlot.h"
#include "widgets/train/regression/LossSurface.h"
#include "widgets/train/regression/StepSheet.h"

#include <cmath>

namespace td {
namespace {

// A price of 243,400 is not written with an exponent.
QString coefficientText(double value) {
    const double size = std::abs(value);
    return size >= 1e3 && size < 1e9 ? QString::number(value, 'f', 0) : QString::number(value, 'g', 4);
}

QString equationOfLine(FittedLine line) {
    return QString("y = %1 x %2 %3")
        .arg(coefficientText(line.w), line.b < 0 ? "-" : "+", coefficientText(std::abs(line.b)))
        .replace(' ', QChar::Nbsp);
}

QWidget* plotOverCaption(QWidget* plot, QLabel* caption) {
    auto* whole = new QWidget;
    whole->setObjectName("fit");
    caption->setWordWrap(true);
    auto* column = flushLayout<QVBoxLayout>(whole, 1);
    column->addWidget(plot, 1);
    column->addWidget(new SteadyBox(caption));
    return whole;
}

} // namespace

RegressionView::RegressionView(WorkspaceLink& link)
    : link_(link), loss_(new LossPlot(tr("loss"), false)), fit_(new FitPlot), equations_(captionLabel({})),
      surface_(new LossSurface), randomStart_(quietButton(tr("Random"), "randomStart")), sheet_(new StepSheet),
      parameters_(new PlotPane(tr("Plot of w and b"), "w-and-b",
                               [this](plots::Detail detail) { return plots::figureOf(parametersPlot(detail)); })) {
    equations_->setObjectName("equations");
    randomStart_->setEnabled(false);
    randomStart_->setToolTip(tr("Forgets the start that you chose by a click on the surface."));
    addView(tr("Loss"), loss_, loss_->options());
    addView(tr("Fitted line"), plotOverCaption(fit_, equations_), fit_->options(), Place::Beside);
    addView(tr("Loss surface"), surface_, randomStart_, Place::Below);
    addView(tr("Step by step"), sheet_, nullptr, Place::BelowRight);
    addView(tr("w and b"), parameters_, nullptr, Place::BelowRight);
    connectPictures();
}

void RegressionView::connectPictures() {
    connect(fit_, &FitPlot::refused, this, &ExperimentView::noted);
    connect(fit_, &FitPlot::pointsEdited, this, [this] {
        const FitPoints points = fit_->points();
        showPoints(points);
        emit settingsWanted({{"own_x", settingOfNumbers(points.x)}, {"own_y", settingOfNumbers(points.y)}});
    });
    connect(surface_, &LossSurface::startChosen, this,
            [this](double w, double b) { emit settingsWanted({{"start", settingOfNumbers({w, b})}}); });
    connect(randomStart_, &QPushButton::clicked, this, [this] { emit settingsWanted({{"start", ""}}); });
    connect(sheet_, &StepSheet::moved, this, [this] {
        refresh();
        emit readoutsChanged();
    });
}

void RegressionView::showNext(const RunRecipe& next, bool continues) {
    randomStart_->setEnabled(!next.settings.at("start").empty());
    const bool wasShowingRun = std::exchange(showsRun_, continues);
    if (!continues || !wasShowingRun) {
        preview(next);
    } else if (!next.settings.at("own_x").empty()) {
        showPoints({numbersInSetting(next.settings.at("own_x")), numbersInSetting(next.settings.at("own_y"))});
    }
    refresh();
}

void RegressionView::nameColumns(const QString& x, const QString& y) {
    fit_->nameColumns(x, y);
}

bool RegressionView::lookAtStep(int offset) {
    return showsRun_ && sheet_->moveBy(offset);
}

void RegressionView::preview(const RunRecipe& recipe) {
    previewed_ = recipe;
    link_.ask(
        this, "preview",
        [recipe = previewed_](const Workspace& workspace) { return previewRegression(workspace, recipe); },
        [this](FitProblem problem) {
            if (showsRun_ && !scalingOfRun_) {
                scalingOfRun_ = problem.scaling;
            }
            scaling_ = showsRun_ ? *scalingOfRun_ : problem.scaling;
            start_ = problem.start;
            showPoints(std::move(problem.points));
            emit readoutsChanged();
        },
        [this](const Error& error) {
            if (error.className == "KeyboardInterrupt") { // Stop was meant for the run
                preview(previewed_);
            }
        });
}

void RegressionView::showPoints(FitPoints points) {
    surface_->setProblem(scaling_.scaled(points), previewed_.settings["criterion"], start_,
                         previewed_.settings["scaling"] == "standard");
    fit_->setPoints(std::move(points));
    refresh();
}

std::vector<Readout> RegressionView::readouts() const {
    const StepSheet::Step* step = sheet_->current();
    if (!step) {
        return {{tr("step"), {}}, {tr("loss"), {}}, {tr("w (slope)"), {}}, {tr("b (intercept)"), {}}};
    }
    const FittedLine line = scalingOfRun_.value_or(scaling_).inOriginalUnits(step->line());
    return {{tr("step"), wordedCount(step->number) + " / " + wordedCount(plan().lastStep)},
            {tr("loss"), readoutNumber(step->loss)},
            {tr("w (slope)"), readoutNumber(line.w)},
            {tr("b (intercept)"), readoutNumber(line.b)}};
}

std::vector<Exportable> RegressionView::exportables() {
    return {loss_->exportable(), fit_->exportable(), surface_->exportable(), parameters_->exportable()};
}

void RegressionView::clear() {
    ExperimentSettings settings = plan().recipe.settings;
    loss_->begin(plan());
    loss_->setAxisTitle(settings["criterion"] == "l1"        ? tr("sum of absolute errors")
                        : settings["criterion"] == "mean-l1" ? tr("mean absolute error")
                        : settings["criterion"] == "squared" ? tr("mean squared error")
                                                             : tr("loss"));
    slope_ = intercept_ = {};
    sheet_->begin(plan().recipe.settings);
    surface_->clearPath();
    scalingOfRun_.reset();
    showsRun_ = !plan().watches.empty();
    if (showsRun_) {
        preview(plan().recipe);
    }
}

void RegressionView::take(const WatchRow& row) {
    const auto step = static_cast<double>(row.step);
    loss_->append(step, row.values[0]);
    slope_.append(step, row.values[1]);
    intercept_.append(step, row.values[2]);
    surface_->extendPath({row.values[1], row.values[2]});
    sheet_->append(row);
}

void RegressionView::refresh() {
    const StepSheet::Step* step = showsRun_ ? sheet_->current() : nullptr;
    const FittedLine line = scaling_.inOriginalUnits(step ? step->line() : start_);
    fit_->setLine(line, scaling_.inOriginalUnits(start_));
    showEquations(line);
    surface_->markPosition(step ? std::optional(step->line()) : std::nullopt);
    loss_->markStep(step && sheet_->isLookingBack() ? std::optional(step->number) : std::nullopt);
    loss_->refresh();
    sheet_->refresh();
    parameters_->refresh();
}

void RegressionView::showEquations(FittedLine line) {
    const QString best = fit_->best() ? tr("Least squares, dashed: %1").arg(equationOfLine(*fit_->best()))
                                      : tr("Least squares needs two different x.");
    equations_->setText(tr("Now: %1").arg(equationOfLine(line)) + '\n' + best);
}

pyplot::Axes RegressionView::parametersPlot(plots::Detail detail) const {
    const auto scaling = plan().recipe.settings.find("scaling");
    const bool isScaled = scaling != plan().recipe.settings.end() && scaling->second == "standard";
    pyplot::Axes axes =
        stepAxes(tr("step"), isScaled ? tr("standardised value") : tr("value"), slope_, plan().lastStep);
    if (slope_.empty()) {
        addHint(axes, tr("Each step nudges\nw and b downhill"));
        return axes;
    }
    const double width = slope_.size() > 2000 ? 1 : 1.5;
    axes.marks.emplace_back(styledLine(slope_.line(detail), theme::colours().accent, width, "w"));
    axes.marks.emplace_back(styledLine(intercept_.line(detail), theme::colours().second, width, "b"));
    axes.legend = pyplot::LegendPlace::Best;
    return axes;
}

} // namespace td
