#include "widgets/tensors/PictureView.h"

#include "engine/session/Annotations.h"
#include "engine/session/Workspace.h"
#include "engine/tensor/Tensor.h"
#include "widgets/controls/Layouts.h"
#include "widgets/export/PlotPane.h"
#include "widgets/tensors/AxisLabelButton.h"
#include "widgets/tensors/ImageAxes.h"
#include "widgets/tensors/PlanePicture.h"

#include <QCheckBox>
#include <QComboBox>

#include <cmath>

namespace td {
namespace {

constexpr std::int64_t longestPictureSide = 400;

// 28 for a last axis of 784; 0 for one that is not likely to be a flattened square picture.
std::int64_t squareSideOf(const std::vector<std::int64_t>& shape) {
    constexpr std::int64_t smallestSide = 8;
    if (shape.empty() || shape.size() > 2 || (shape.size() == 2 && shape[0] == shape[1])) {
        return 0;
    }
    const std::int64_t side = std::llround(std::sqrt(static_cast<double>(shape.back())));
    return side >= smallestSide && side * side == shape.back() ? side : 0;
}

} // namespace

PictureView::PictureView(WorkspaceLink& link)
    : TensorView(link), options_(new QWidget), imageAxes_(new ImageAxes), labels_(new AxisLabelButton(link)),
      kind_(new QComboBox), fold_(new QCheckBox), figure_(std::make_shared<pyplot::Figure>()) {
    plot_ = new PlotPane(tr("Picture"), "picture", [this](plots::Detail) { return figure_; });
    flushLayout<QVBoxLayout>(this, 0)->addWidget(plot_);

    kind_->setObjectName("pictureKind");
    kind_->setAccessibleName(tr("Kind of picture"));
    kind_->addItems({tr("Heat map"), tr("Image")});
    fold_->setObjectName("foldLastAxis");
    auto* row = flushLayout<QHBoxLayout>(options_, 10);
    row->addWidget(imageAxes_);
    row->addStretch();
    row->addWidget(fold_);
    row->addWidget(kind_);
    row->addWidget(labels_);
    connect(labels_, &AxisLabelButton::labelsChanged, this, &TensorView::optionsChanged);
    connect(imageAxes_, &ImageAxes::indexChanged, this, &TensorView::optionsChanged);
    connect(kind_, &QComboBox::currentIndexChanged, this, [this](int index) {
        fold_->setChecked(index == 1);
        emit optionsChanged();
    });
    connect(fold_, &QCheckBox::clicked, this, &TensorView::optionsChanged);
}

void PictureView::showAsImage(bool isImage) {
    kind_->setCurrentIndex(isImage ? 1 : 0);
}

std::int64_t PictureView::foldedSide(const VariableSummary& variable) const {
    return fold_->isChecked() ? squareSideOf(variable.shape) : 0;
}

std::vector<std::int64_t> PictureView::shapeToSlice(const VariableSummary& variable) const {
    if (imageAxes_->isImage()) {
        return {};
    }
    std::vector<std::int64_t> shape = variable.shape;
    if (const std::int64_t side = foldedSide(variable)) {
        shape.back() = side;
        shape.push_back(side);
    }
    return shape;
}

void PictureView::forget() {
    figure_ = std::make_shared<pyplot::Figure>();
    plot_->refresh();
}

void PictureView::display(const VariableSummary& variable, const inspect::Plane& plane) {
    const std::int64_t squareSide = squareSideOf(variable.shape);
    fold_->setVisible(squareSide > 0 && !imageAxes_->isImage());
    fold_->setText(tr("Fold %1 into %2 × %2").arg(squareSide * squareSide).arg(squareSide));
    const QString name = QString::fromStdString(variable.name);
    plot_->rename(tr("Picture of %1").arg(name), name + "-picture");
    labels_->setVariable(variable);
    ask([name = variable.name, rank = variable.shape.size()](
            const Workspace& workspace) { return workspace.annotations().axisLabels.of(name, rank); },
        [this, variable, plane](const std::vector<std::string>& labels) {
            const bool wasImage = imageAxes_->isImage();
            if (imageAxes_->setLabels(variable.shape, labels) && (wasImage || imageAxes_->isImage())) {
                const QSignalBlocker quiet(kind_);
                kind_->setCurrentIndex(imageAxes_->isImage() ? 1 : kind_->currentIndex());
                emit optionsChanged();
            } else {
                draw(variable, plane);
            }
        });
}

void PictureView::draw(const VariableSummary& variable, const inspect::Plane& chosenPlane) {
    const bool isLabelled = imageAxes_->isImage();
    std::vector<inspect::Plane> planes = imageAxes_->colourPlanes();
    kind_->setVisible(planes.empty());
    if (planes.empty()) {
        planes = {isLabelled ? imageAxes_->plane() : chosenPlane};
    }
    ask(
        [name = variable.name, planes, side = isLabelled ? 0 : foldedSide(variable)](const Workspace& workspace) {
            const Tensor tensor = workspace.tensor(name);
            std::vector<inspect::Tile> tiles;
            for (const inspect::Plane& plane : planes) {
                tiles.push_back(inspect::readOverview(side > 0 ? inspect::foldLastAxis(tensor, side) : tensor, plane,
                                                      longestPictureSide));
            }
            return tiles;
        },
        [this, isLabelled, plane = planes.front()](const std::vector<inspect::Tile>& tiles) {
            pyplot::Axes axes = tiles.size() > 1 ? colourPictureOf(tiles, plane)
                                                 : pictureOfPlane(tiles.front(), plane, kind_->currentIndex() == 1);
            if (isLabelled) {
                axes.x.label = tr("width, %1").arg(QString::fromStdString(axes.x.label)).toStdString();
                axes.y.label = tr("height, %1").arg(QString::fromStdString(axes.y.label)).toStdString();
            }
            figure_ = plots::figureOf(std::move(axes));
            plot_->refresh();
        });
}

std::vector<Exportable> PictureView::exportables() {
    return {plot_->exportable()};
}

} // namespace td
