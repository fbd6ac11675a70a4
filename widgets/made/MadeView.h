#pragma once

#include "engine/views/trace/LineExplanation.h"
#include "widgets/tensors/TensorView.h"

class QLineEdit;
class QPushButton;

namespace td {

class AxisLabelButton;
class StepBar;
class StepCanvas;
class WorkingStrip;
struct Drawing;

// "How it was made": the operands and the result of the line that made a variable, cell by cell. A typed line whose
// result has no name takes the variable's place until the variable changes, or the learner goes back to it.
class MadeView : public TensorView {
    Q_OBJECT

public:
    explicit MadeView(WorkspaceLink& link);

    // Tensors of numbers, and the tuples and lists that may hold some.
    static bool suits(const VariableSummary& variable);

    QWidget* options() override { return options_; }
    // In a low window the grids need the room.
    bool wantsFacts() const override { return window()->height() >= 800; }
    std::vector<std::int64_t> shapeToSlice(const VariableSummary& /*variable*/) const override { return {}; }
    void display(const VariableSummary& variable, const inspect::Plane& plane) override;
    void forget() override;
    std::vector<Exportable> exportables() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Subject { Variable, TypedLine, NewTypedLineIfAny };
    void askForExplanation(Subject subject);
    void showExplanation(trace::LineExplanation explanation);
    void showStep();
    void askForLitCells(bool followsPointer);
    void showLitCells(const trace::LitCells& litCells);
    void goToTypedCell();
    const trace::ExplainedStep& step() const;
    Drawing drawing() const;

    QWidget* options_;
    StepBar* steps_;
    QPushButton* typedLine_;
    QLineEdit* goTo_;
    AxisLabelButton* labels_;
    StepCanvas* canvas_;
    WorkingStrip* strip_;

    std::string name_;
    trace::LineExplanation explanation_;
    std::uint64_t namelessLineSeen_ = 0;
    bool hasJustRun_ = false;
    // One set of lit cells is asked for at a time, so that a moving mouse gets answers instead of cancelling them.
    bool isLooking_ = false;
    std::optional<bool> nextLookFollows_;
};

} // namespace td
