#pragma once

#include "widgets/table/TableSheet.h"
#include "widgets/tensors/TensorView.h"

class QComboBox;
class QLabel;

namespace td {

class PlotPane;
class ToggleRow;

// A variable as a table: its rows, the statistics and histogram of each column, and a scatter of any two.
class TableView : public TensorView {
    Q_OBJECT

public:
    explicit TableView(WorkspaceLink& link);

    QWidget* options() override { return options_; }
    bool wantsFacts() const override { return false; }
    bool wantsForm() const override { return false; }
    std::vector<std::int64_t> shapeToSlice(const VariableSummary& /*variable*/) const override { return {}; }
    void display(const VariableSummary& variable, const inspect::Plane& plane) override;
    void forget() override;
    std::vector<Exportable> exportables() override;

private:
    enum Part { Rows, Statistics, Scatter };

    void makeOptions();
    void showTable(const SharedTable& table);
    void listColumns();
    void showPart();
    // Null if the list has none chosen.
    const tabular::Column* columnIn(const QComboBox* list) const;

    QWidget* options_;
    ToggleRow* parts_;
    QLabel* size_;
    QWidget* scatterChoices_;
    QComboBox* x_;
    QComboBox* y_;
    QComboBox* colour_;
    TableSheet* rows_;
    TableSheet* statistics_;
    PlotPane* histogram_;
    PlotPane* scatter_;
    SharedTable table_;
    std::vector<std::string> listedNames_; // in the three lists
    std::size_t chosenColumn_ = 0;
    VariableSummary variable_;
    bool isAsking_ = false;
};

} // namespace td
