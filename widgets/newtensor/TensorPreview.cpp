#include "widgets/newtensor/TensorPreview.h"

#include "engine/forms/ResultSample.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/tensors/ValuesGrid.h"

namespace td {

TensorPreview::TensorPreview(WorkspaceLink& link, QWidget* parent)
    : QWidget(parent), link_(link), caption_(captionLabel({})), note_(plainLabel({}, "note")), grid_(new ValuesGrid) {
    caption_->setObjectName("previewCaption");
    caption_->setWordWrap(true);
    note_->setObjectName("previewNote");
    note_->setAlignment(Qt::AlignCenter);
    note_->setWordWrap(true);
    grid_->setObjectName("previewGrid");
    auto* column = flushLayout<QVBoxLayout>(this, 3);
    column->addWidget(caption_);
    column->addWidget(grid_, 1);
    column->addWidget(note_, 1);
    showNothing({});
}

void TensorPreview::tryOut(const forms::TensorCode& written) {
    constexpr std::int64_t previewSide = 50;
    if (written.elementCount > forms::mostCellsTriedOut) {
        showNothing(tr("%1 cells are too many for a preview, but the tensor can be made.")
                        .arg(wordedCount(static_cast<std::int64_t>(written.elementCount))));
        return;
    }
    link_.ask(
        this, "preview",
        [written](const Workspace& workspace) {
            return forms::sampleResult(workspace, written.code, written.name, previewSide);
        },
        [this](forms::ResultSample sample) {
            const inspect::Tile& corner = sample.corner;
            std::vector<std::int64_t> shown{corner.rows.count, corner.columns.count};
            shown.erase(shown.begin(), shown.end() - std::min(std::ssize(sample.tensor.shape), std::ssize(shown)));
            const bool isWhole = shown == sample.tensor.shape || corner.cells.empty();
            caption_->setText((isWhole ? tr("Preview: %1 · %2") : tr("Preview of a corner: %1 · %2"))
                                  .arg(wordedShape(sample.tensor.shape), QString::fromStdString(sample.tensor.dtype)));
            note_->setText(tr("It has no cells."));
            note_->setVisible(corner.cells.empty());
            grid_->setVisible(!corner.cells.empty());
            grid_->setPlaneShape(shown);
            grid_->setTile(std::move(sample.corner));
        },
        [this](const Error& error) {
            if (error.className != "KeyboardInterrupt") {
                emit failed(error);
            }
        });
}

void TensorPreview::showNothing(const QString& why) {
    // An empty question supersedes the one under way, whose answer would now be out of date.
    link_.ask(this, "preview", [](const Workspace&) { return true; }, [](bool) {});
    caption_->setText(tr("Preview"));
    note_->setText(why);
    note_->show();
    grid_->hide();
}

} // namespace td
