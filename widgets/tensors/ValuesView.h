#pragma once

#include "widgets/tensors/TensorView.h"

class QLabel;

namespace td {

class ValuesGrid;

// The grid of a plane's numbers, with the exact value of the cell that is pointed at.
class ValuesView : public TensorView {
    Q_OBJECT

public:
    explicit ValuesView(WorkspaceLink& link);

    QWidget* options() override;
    void display(const VariableSummary& variable, const inspect::Plane& plane) override;
    void setStatistics(const inspect::Statistics& statistics) override;

private:
    void showCurrentCell();

    VariableSummary variable_;
    inspect::Plane plane_;
    ValuesGrid* grid_;
    QLabel* readout_;
};

} // namespace td
