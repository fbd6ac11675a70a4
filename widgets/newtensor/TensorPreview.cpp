#include "widgets/newtensor/TensorPreview.h"

#include "engine/tensor/Tensor.h"
#include "engine/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Layouts.h"
#include "widgets/common/Wording.h"
#include "widgets/tensors/ValuesGrid.h"

namespace td {
namespace {

constexpr double mostCellsTriedOut = 2e6;
constexpr std::int64_t previewSide = 50;

struct Glimpse {
    std::vector<std::int64_t> shape;
    inspect::Tile corner;
};

Glimpse glimpseOf(Workspace& workspace, const forms::TensorCode& written) {
    Glimpse glimpse;
    workspace.tryOut(written.code, [&] {
        const Tensor tensor = workspace.tensor(written.name);
        glimpse = {
            {tensor.shape().begin(), tensor.shape().end()},
            inspect::readTile(tensor, inspect::Plane::ofLastAxes(tensor.rank()), {0, previewSide}, {0, previewSide})};
    });
    return glimpse;
}

} // namespace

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
    if (written.elementCount > mostCellsTriedOut) {
        showNothing(tr("%1 cells are too many for a preview, but the tensor can be made.")
                        .arg(wordedCount(static_cast<std::int64_t>(written.elementCount))));
        return;
    }
    link_.ask(
        this, "preview", [written](Workspace& workspace) { return glimpseOf(workspace, written); },
        [this](Glimpse glimpse) {
            const inspect::Tile& corner = glimpse.corner;
            std::vector<std::int64_t> shown{corner.rows.count, corner.columns.count};
            shown.erase(shown.begin(), shown.end() - std::min(std::ssize(glimpse.shape), std::ssize(shown)));
            const bool isWhole = shown == glimpse.shape || corner.cells.empty();
            caption_->setText((isWhole ? tr("Preview: %1 · %2") : tr("Preview of a corner: %1 · %2"))
                                  .arg(wordedShape(glimpse.shape), nameOf(corner.dtype)));
            note_->setText(tr("It has no cells."));
            note_->setVisible(corner.cells.empty());
            grid_->setVisible(!corner.cells.empty());
            grid_->setPlaneShape(shown);
            grid_->setTile(std::move(glimpse.corner));
        },
        [this](const Error& error) {
            if (error.className != "KeyboardInterrupt") {
                emit failed(error);
            }
        });
}

void TensorPreview::showNothing(const QString& why) {
    // An empty question supersedes the one under way, whose answer would now be out of date.
    link_.ask(this, "preview", [](Workspace&) { return true; }, [](bool) {});
    caption_->setText(tr("Preview"));
    note_->setText(why);
    note_->show();
    grid_->hide();
}

} // namespace td
