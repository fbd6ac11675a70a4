#pragma once

#include "widgets/tensors/TensorView.h"

class QComboBox;
class QPlainTextEdit;
class QSpinBox;

namespace td {

// Any variable as `print` shows it, and a tensor also in TorchSharp's styles.
class PrintView : public TensorView {
    Q_OBJECT

public:
    explicit PrintView(WorkspaceLink& link);

    QWidget* options() override { return options_; }
    std::vector<std::int64_t> shapeToSlice(const VariableSummary& /*variable*/) const override { return {}; }
    void display(const VariableSummary& variable, const inspect::Plane& plane) override;
    void forget() override;
    std::vector<Exportable> exportables() override;

private:
    VariableSummary variable_;
    QWidget* options_;
    QComboBox* style_;
    QSpinBox* digits_;
    QPlainTextEdit* text_;
};

} // namespace td
