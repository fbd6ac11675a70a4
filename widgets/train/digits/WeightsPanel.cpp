#include "widgets/train/digits/WeightsPanel.h"

#include "engine/session/Workspace.h"
#include "engine/training/digits/NetworkWeights.h"
#include "widgets/controls/Confirmation.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/Saving.h"
#include "widgets/train/digits/DigitPainting.h"
#include "widgets/train/digits/LayerSheets.h"
#include "widgets/train/digits/ModelQuery.h"

namespace td {

WeightsPanel::WeightsPanel(ModelFeed& feed)
    : feed_(feed), sheet_(new PictureSheet("weight-pictures", tr("Weights as pictures"),
                                           tr("Press Start to watch the weights take shape, or load saved ones."))),
      save_(quietButton(tr("Save weights…"), "saveWeights")), problem_(new MessageLabel) {
    setObjectName("weights");
    problem_->setObjectName("weightsProblem");
    QPushButton* open = quietButton(tr("Load weights…"), "loadWeights");
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    buttons->addStretch();
    buttons->addWidget(save_);
    buttons->addWidget(open);
    auto* column = flushLayout<QVBoxLayout>(this, 4);
    column->addWidget(scrollingBothWays(sheet_, "weight-pictures-view"), 1);
    column->addWidget(problem_);
    column->addLayout(buttons);

    connect(save_, &QPushButton::clicked, this, [this] { saveAs(this, weightsFile(), weightsFile().formats.front()); });
    connect(open, &QPushButton::clicked, this, [this] {
        chooseFileToOpen(this, tr("Load weights"), {tr("Network weights"), "safetensors *.pt *.pth *.pkl *.ckpt"},
                         [this](const QString& path) { load(path); });
    });
    const auto show = [this](const std::vector<LayerPictures>& layers) {
        sheet_->setSections(layers.empty() ? std::vector<PictureSheet::Section>()
                                           : weightSections(layers, feed_.link().data()));
        save_->setEnabled(!layers.empty());
    };
    query_ = new ModelQuery(feed, this, [this, show] { query_->ask(weightPictures, show); }, [show] { show({}); });
}

std::vector<Exportable> WeightsPanel::exportables() {
    std::vector<Exportable> all{weightsFile()};
    if (isVisible() && !sheet_->sections().empty()) {
        all.push_back(sheet_->exportable());
    }
    return all;
}

Exportable WeightsPanel::weightsFile() {
    return {tr("Network weights"),
            "weights",
            {{tr("Safetensors file"), "safetensors"}},
            [&link = feed_.link()](const QString& path, const QString&, const Exportable::Done& done) {
                link.ask(
                    &link, nullptr,
                    [file = toPath(path)](const Workspace& workspace) {
                        saveNetworkWeights(workspace, file);
                        return true;
                    },
                    [done](bool) { done(std::nullopt); }, done);
            }};
}

void WeightsPanel::load(const QString& path) {
    problem_->dismiss();
    feed_.link().ask(
        this, "load",
        [file = toPath(path), dialect = feed_.link().dialect()](const Workspace& workspace) {
            const Submission script = codeToLoadWeights(workspace, file, dialect);
            return std::pair(script, workspace.ownVariablesReplacedBy(script.code));
        },
        [this](const std::pair<Submission, std::vector<std::string>>& answer) {
            confirmReplacing(this, answer.second, [this, script = answer.first] {
                if (feed_.link().submit(script)) {
                    feed_.setOn(true);
                }
            });
        },
        [this](const Error& error) { problem_->showError(error); });
}

} // namespace td
