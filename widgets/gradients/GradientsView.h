#pragma once

#include "engine/views/gradients/GradientGraph.h"
#include "widgets/tensors/TensorView.h"

class QLabel;
class QPushButton;
class QScrollArea;

namespace td {

class GraphCanvas;
struct Drawing;

// Whether the variable can be part of a gradient graph: a framework's tensor, a tape, or a node of a graph.
bool canHaveGradientGraph(const VariableSummary& variable);

// The graph that a variable is part of, and its backward pass one gradient at a time.
class GradientsView : public TensorView {
    Q_OBJECT

public:
    explicit GradientsView(WorkspaceLink& link);

    bool wantsFacts() const override { return false; }
    std::vector<std::int64_t> shapeToSlice(const VariableSummary& /*variable*/) const override { return {}; }
    void display(const VariableSummary& variable, const inspect::Plane& plane) override;
    void forget() override;
    std::vector<Exportable> exportables() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeStepBar();
    void refresh();
    void present(const gradients::Graph& graph);
    void goTo(int steps);
    void showState();
    void scrollToAction();
    Drawing drawing() const;

    GraphCanvas* canvas_;
    QScrollArea* area_;
    QLabel* advice_;
    QLabel* remark_;
    QLabel* explanation_;
    QLabel* count_;
    QWidget* stepBar_ = nullptr;
    std::vector<QPushButton*> backButtons_;
    std::vector<QPushButton*> onButtons_;

    VariableSummary variable_;
    int steps_ = 0;
    int chosenBox_ = -1;
};

} // namespace td
