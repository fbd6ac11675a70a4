#include "widgets/train/playground/PlaygroundView.h"

#include "engine/training/experiments/Experiment.h"
#include "widgets/link/WorkspaceLink.h"
#include "widgets/train/playground/BoundaryPlot.h"
#include "widgets/train/playground/NeuronDiagram.h"
#include "widgets/train/views/RunPlots.h"

#include <cmath>

namespace td {
namespace {

// The places of a row's values.
constexpr std::size_t planeLoss = 0;
constexpr std::size_t planeHeldOutLoss = 1;
constexpr std::size_t planeAccuracy = 2;
constexpr std::size_t planeWeights = 3;

} // namespace

PlaygroundView::PlaygroundView(WorkspaceLink& link)
    : link_(link), diagram_(new NeuronDiagram(scene_)), boundary_(new BoundaryPlot(scene_)),
      loss_(new LossPlot(tr("loss"), false)) {
    addView(tr("Network"), diagram_, diagram_->options());
    addView(tr("Boundary"), boundary_, boundary_->options(), Place::Beside);
    addView(tr("Loss"), loss_, loss_->options(), Place::UnderBeside);
    connect(diagram_, &NeuronDiagram::pointedAt, boundary_, &BoundaryPlot::showNeuron);
    connect(diagram_, &NeuronDiagram::hiddenWanted, this,
            [this](const std::vector<double>& sizes) { emit settingsWanted({{"hidden", settingOfNumbers(sizes)}}); });
    connect(boundary_, &BoundaryPlot::refused, this, &ExperimentView::noted);
    connect(boundary_, &BoundaryPlot::pointsEdited, this, [this] {
        const ExperimentSettings points =
            settingsOfPoints(scene_.points(), !scene_.network().regresses(), scene_.removedPlaces());
        boundary_->refresh();
        if (showsRun_) {
            previewRunWith(points);
        }
        emit settingsWanted(points);
    });
}

void PlaygroundView::showNext(const RunRecipe& next, bool continues) {
    showsRun_ = continues;
    continues ? previewRunWith(next.settings) : preview(next);
}

void PlaygroundView::nameColumns(const QString& x, const QString& y) {
    boundary_->nameColumns(x, y);
}

void PlaygroundView::previewRunWith(const ExperimentSettings& settings) {
    RunRecipe recipe = plan().recipe;
    recipe.changes = {{0, settings}};
    preview(recipe);
}

void PlaygroundView::preview(const RunRecipe& recipe) {
    previewed_ = recipe;
    awaitsPreview_ = true;
    diagram_->setLayers(numbersInSetting(previewed_.settings.at("hidden")));
    link_.ask(
        this, "preview",
        [recipe = previewed_](const Workspace& workspace) { return previewPlayground(workspace, recipe); },
        [this](PlaneProblem problem) {
            awaitsPreview_ = false;
            scene_.set(PlaneNetwork(previewed_), std::move(problem), previewed_.settings.at("points") == "table");
            boundary_->followScene();
            refresh();
            emit readoutsChanged();
        },
        [this](const Error& error) {
            if (error.className == "KeyboardInterrupt") { // Stop was meant for the run
                preview(previewed_);
            }
        });
}

std::vector<Readout> PlaygroundView::readouts() const {
    const bool hasRow = latest_.size() >= planeWeights;
    std::vector<Readout> all{stepReadout(tr("step")), {tr("loss"), latestNumber(loss_->curve())}};
    if (hasRow ? regressesInPlane(plan().recipe.settings) : scene_.network().regresses()) {
        all.push_back({tr("held-out loss"), hasRow ? readoutNumber(latest_[planeHeldOutLoss]) : QString()});
    } else {
        all.push_back({tr("held-out accuracy"),
                       hasRow ? QString::number(100 * latest_[planeAccuracy], 'f', 1) + '%' : QString()});
    }
    return all;
}

std::vector<Exportable> PlaygroundView::exportables() {
    return {diagram_->exportable(), boundary_->exportable(), loss_->exportable()};
}

void PlaygroundView::clear() {
    loss_->begin(plan());
    latest_.clear();
    showsRun_ = !plan().watches.empty();
    if (showsRun_) {
        loss_->setAxisTitle(regressesInPlane(plan().recipe.settings) ? tr("squared error") : tr("cross-entropy"));
        preview(plan().recipe);
    } else if (!previewed_.settings.empty()) {
        preview(previewed_);
    }
}

void PlaygroundView::take(const WatchRow& row) {
    const auto step = static_cast<double>(row.step);
    loss_->append(step, row.values[planeLoss]);
    loss_->appendUnseen(step, row.values[planeHeldOutLoss], tr("held out"));
    latest_ = row.values;
}

void PlaygroundView::refresh() {
    if (showsRun_ && !awaitsPreview_ && latest_.size() > planeWeights) {
        scene_.setWeights(std::span(latest_).subspan(planeWeights));
    }
    diagram_->followScene();
    boundary_->refresh();
    loss_->refresh();
}

} // namespace td
