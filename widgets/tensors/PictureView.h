#pragma once

#include "widgets/tensors/TensorView.h"

class QCheckBox;
class QComboBox;

namespace td {

class AxisLabelButton;
class ImageAxes;
class PlotPane;

// A plane as a heat map with its scale, or as a grey image. Labelled axes choose the plane, and give it colour.
class PictureView : public TensorView {
    Q_OBJECT

public:
    explicit PictureView(WorkspaceLink& link);

    QWidget* options() override { return options_; }
    std::vector<std::int64_t> shapeToSlice(const VariableSummary& variable) const override;
    void display(const VariableSummary& variable, const inspect::Plane& plane) override;
    void forget() override;
    std::vector<Exportable> exportables() override;

    void showAsImage(bool isImage);

private:
    // The side of the square into which the last axis is folded, or 0.
    std::int64_t foldedSide(const VariableSummary& variable) const;

    void draw(const VariableSummary& variable, const inspect::Plane& chosenPlane);

    QWidget* options_;
    ImageAxes* imageAxes_;
    AxisLabelButton* labels_;
    QComboBox* kind_;
    QCheckBox* fold_;
    PlotPane* plot_;
    std::shared_ptr<const pyplot::Figure> figure_;
};

} // namespace td
