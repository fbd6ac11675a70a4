#pragma once

#include "widgets/common/Controls.h"
#include "widgets/link/WorkspaceLink.h"

class QListWidget;

namespace td {

// The list of the learner's variables, tensors first, of which one is selected.
class WorkspacePanel : public Card {
    Q_OBJECT

public:
    explicit WorkspacePanel(WorkspaceLink& link, QWidget* parent = nullptr);

    // Empty when there are no variables.
    QString selected() const { return selected_; }
    // Does nothing if there is no such variable.
    void select(const QString& name);

signals:
    void selectionChanged(const QString& name);
    void opened(); // the learner chose a variable, by mouse or by keyboard
    void newTensorWanted();
    void tensorMade(); // by the learner's own code or form, and now selected

private:
    void addMenu();
    const VariableSummary* selectedVariable() const;
    void showVariables(std::vector<VariableSummary> variables);
    void selectNewTensor(const Submission& submission, const Outcome& outcome);
    void noteSelection();
    void remove(const QString& name);

    WorkspaceLink& link_;
    QListWidget* list_;
    QLabel* advice_;
    QString selected_;
};

} // namespace td
