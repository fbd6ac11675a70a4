#pragma once

#include "widgets/tensors/TensorView.h"

class QComboBox;
class QLabel;

namespace td {

class CellActions;
class MessageLabel;
class ValuesGrid;

// The grid of a plane's values, with the exact value of the cell that is pointed at. It shows string, ragged and
// sparse tensors too.
class ValuesView : public TensorView {
    Q_OBJECT

public:
    explicit ValuesView(WorkspaceLink& link);

    QWidget* options() override { return options_; }
    void display(const VariableSummary& variable, const inspect::Plane& plane) override;
    void forget() override;
    void setStatistics(const inspect::Statistics& statistics) override;
    std::vector<Exportable> exportables() override;

signals:
    void sliceWanted(const QString& subscript);

private:
    void makeOptions();
    void showMenu(const QPoint& place);
    void showCurrentCell();
    QString advice() const;

    VariableSummary variable_;
    inspect::Plane plane_;
    ValuesGrid* grid_;
    CellActions* actions_;
    MessageLabel* note_;
    QWidget* options_;
    QLabel* readout_;
    QComboBox* part_;
};

} // namespace td
