#pragma once

#include "engine/forms/operations/Draft.h"
#include "widgets/controls/Controls.h"
#include "widgets/link/WorkspaceLink.h"

class QLineEdit;

namespace td {

class CodeView;
class OperationFields;
class OperationPicker;
class ResultPreview;

// Applies any declared operation: its form, its help, its code, and a preview of its result or of why it cannot work.
class OperationCard : public Card {
    Q_OBJECT

public:
    explicit OperationCard(WorkspaceLink& link, QWidget* parent = nullptr);

    // The selected variable becomes the operand, unless it is what the form has just made.
    void followSelection(const QString& name);
    // Fills the form in for that part of the selected variable.
    void offerSlice(const QString& subscript);
    void takeOver(const OperationCard& old);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Operations = std::vector<forms::OperationForm>;

    void layOut();
    const forms::OperationForm& operation() const;
    void showPicker();
    void choose(const std::string& name);
    void review();
    void showDraft(forms::OperationDraft draft);
    void tryOut();
    void showProblem(const Error& error);
    void apply();

    WorkspaceLink& link_;
    std::shared_ptr<const Operations> operations_; // null until the workspace has listed them
    std::string operationName_ = "add";
    std::string selected_;
    std::string justMade_;
    forms::OperationOrder order_;
    std::optional<forms::OperationDraft> draft_; // nothing while a newer one is on its way
    Dialect shownDialect_;
    bool appliesWhenDrafted_ = false;
    bool wasApplied_ = false;
    QPushButton* choice_;
    QLineEdit* resultName_;
    OperationFields* fields_;
    MessageLabel* help_;
    CodeView* code_;
    QPushButton* apply_;
    ResultPreview* preview_;
    OperationPicker* picker_ = nullptr;
};

} // namespace td
