#include "widgets/operations/OperationCard.h"

#include "engine/forms/NewTensor.h"
#include "engine/session/Workspace.h"
#include "widgets/code/CodeView.h"
#include "widgets/code/FormCode.h"
#include "widgets/controls/Wording.h"
#include "widgets/operations/OperationFields.h"
#include "widgets/operations/OperationPicker.h"
#include "widgets/operations/ResultPreview.h"

#include <QLineEdit>

namespace td {

OperationCard::OperationCard(WorkspaceLink& link, QWidget* parent)
    : Card({}, parent), link_(link), shownDialect_(link.dialect()), choice_(plainButton("add", "operation")),
      resultName_(new QLineEdit), help_(new MessageLabel), code_(new CodeView),
      apply_(primaryButton(tr("Apply"), "applyOperation")), preview_(new ResultPreview) {
    layOut();
    connect(choice_, &QPushButton::clicked, this, &OperationCard::showPicker);
    connect(apply_, &QPushButton::clicked, this, &OperationCard::apply);
    connect(resultName_, &QLineEdit::textEdited, this, [this] {
        resultName_->setModified(true);
        review();
    });
    connect(resultName_, &QLineEdit::returnPressed, this, &OperationCard::apply);
    connect(fields_, &OperationFields::entered, this, &OperationCard::apply);
    connect(fields_, &OperationFields::edited, this, [this](const std::string& field, const std::string& text) {
        order_.typed[field] = text;
        wasApplied_ = false;
        review();
    });
    connect(&link, &WorkspaceLink::dialectChanged, this, &OperationCard::review);
    connect(&link, &WorkspaceLink::deviceChanged, this, &OperationCard::review);
    // This comes after each statement, undo and redo, any of which may change the operands.
    connect(&link, &WorkspaceLink::undoChanged, this, &OperationCard::review);
}

void OperationCard::layOut() {
    setRole(choice_, "chooser");
    resultName_->setObjectName("resultName");
    resultName_->setFixedWidth(76);
    fields_ =
        new OperationFields(labelledField(tr("Operation"), choice_), labelledField(tr("Result name"), resultName_));
    help_->setObjectName("operationHelp");
    code_->setObjectName("operationCode");
    code_->fitHeightToCode(2);

    auto* action = new QHBoxLayout;
    action->addWidget(code_, 1);
    action->addWidget(apply_, 0, Qt::AlignBottom);
    auto* form = new QVBoxLayout;
    form->setSpacing(4);
    form->addWidget(fields_);
    form->addWidget(help_);
    form->addLayout(action);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(12);
    halves->addLayout(form, 1);
    halves->addWidget(preview_);
    body()->setContentsMargins(12, 8, 12, 8);
    body()->addLayout(halves);
}

const forms::OperationForm& OperationCard::operation() const {
    return *std::ranges::find(*operations_, operationName_, &forms::OperationForm::name);
}

void OperationCard::showEvent(QShowEvent* /*event*/) {
    review();
}

void OperationCard::followSelection(const QString& name) {
    selected_ = name.toStdString();
    if (selected_ != std::exchange(justMade_, {})) {
        order_.subject = selected_;
        order_.typed.clear();
        review();
    }
}

void OperationCard::offerSlice(const QString& subscript) {
    operationName_ = "index";
    order_.subject = selected_;
    order_.typed = {{"indices", subscript.toStdString()}};
    review();
}

void OperationCard::takeOver(const OperationCard& old) {
    operationName_ = old.operationName_;
    order_ = old.order_;
    wasApplied_ = old.wasApplied_;
    resultName_->setText(old.resultName_->text());
    resultName_->setModified(old.resultName_->isModified());
}

void OperationCard::showPicker() {
    if (!operations_) {
        return;
    }
    if (!picker_) {
        picker_ = new OperationPicker(choice_);
        connect(picker_, &OperationPicker::picked, this, [this](const QString& name) { choose(name.toStdString()); });
    }
    picker_->present(*operations_, shownDialect_, QString::fromStdString(operationName_));
}

// An operand that the learner has put in stays, unless it has been used since.
void OperationCard::choose(const std::string& name) {
    const forms::FormField* field = operation().in(Dialect::Torch).subject();
    if (field && field->kind == forms::FieldKind::Tensor && order_.typed.contains(field->name)) {
        order_.subject = order_.typed[field->name];
    }
    order_.subject = std::exchange(wasApplied_, false) ? selected_ : order_.subject;
    order_.typed.clear();
    operationName_ = name;
    review();
}

void OperationCard::review() {
    draft_.reset();
    if (!isVisible()) {
        return;
    }
    if (!operations_) {
        link_.ask(
            this, "form",
            [](const Workspace& workspace) {
                std::vector<forms::OperationForm> all;
                workspace.tryOut("",
                                 [&](script::Interpreter& interpreter) { all = forms::operationForms(interpreter); });
                return all;
            },
            [this](Operations operations) {
                operations_ = std::make_shared<const Operations>(std::move(operations));
                review();
            },
            [this](const Error& error) { showProblem(error); });
        return;
    }
    if (!resultName_->isModified()) {
        resultName_->setText(QString::fromStdString(forms::unusedName(link_.variables())));
    }
    order_.resultName = resultName_->text().toStdString();
    order_.dialect = link_.dialect();
    order_.device = link_.device();
    link_.ask(
        this, "form",
        [kept = operations_, form = &operation(), order = order_](const Workspace& workspace) {
            return forms::draftOperation(workspace, *form, order);
        },
        [this, name = operationName_](forms::OperationDraft draft) {
            if (name == operationName_) { // a hidden card takes another operation without asking anew
                showDraft(std::move(draft));
            }
        },
        [this](const Error& error) { showProblem(error); });
}

void OperationCard::showDraft(forms::OperationDraft draft) {
    const forms::Spelling& spelling = operation().in(draft.dialect);
    const QString name = QString::fromStdString(operationName_);
    const QString sample = QString::fromStdString(spelling.sample());
    choice_->setText(
        QString(sample.contains(" b") && sample.size() < 8 ? name + " (" + sample + ')' : name).replace('&', "&&"));
    choice_->setMinimumWidth(std::max(120, choice_->fontMetrics().horizontalAdvance(choice_->text()) + 44));
    shownDialect_ = draft.dialect;
    fields_->present(spelling, draft, order_.typed);
    markInvalid(resultName_, draft.problem && draft.problem->operation == "result");
    code_->setPlainText(shownFormCode(link_, draft.code));
    draft_ = std::move(draft);
    if (draft_->problem) {
        showProblem(*draft_->problem);
        return;
    }
    if (std::exchange(appliesWhenDrafted_, false)) {
        apply();
    } else {
        tryOut();
    }
}

void OperationCard::tryOut() {
    const auto approve = [this] {
        const forms::Spelling& spelling = operation().in(shownDialect_);
        const std::string& name = draft_->resultName;
        if (!spelling.isInPlace && std::ranges::count(link_.variables(), name, &VariableSummary::name) > 0) {
            help_->showWarning(tr("This replaces your variable %1.").arg(QString::fromStdString(name)));
        } else {
            help_->showNote(worded(spelling.help));
        }
        apply_->setEnabled(true);
    };
    if (draft_->isSlow) {
        preview_->showResult({.isTooLarge = true});
        approve();
        return;
    }
    link_.ask(
        this, "form",
        [code = draft_->code, name = draft_->resultName](const Workspace& workspace) {
            return forms::sampleResult(workspace, code, name, ResultPreview::mostCellsAcross);
        },
        [this, approve](forms::ResultSample sample) {
            if (draft_) {
                preview_->showResult(std::move(sample));
                approve();
            }
        },
        [this](const Error& error) { showProblem(error); });
}

// Stop ends the form's questions along with the code, after which it is reviewed again.
void OperationCard::showProblem(const Error& error) {
    appliesWhenDrafted_ = false;
    if (error.className != "KeyboardInterrupt") {
        help_->showError(error);
        preview_->showNothing(tr("No result yet"));
        apply_->setEnabled(false);
    }
}

void OperationCard::apply() {
    if (!draft_) {
        appliesWhenDrafted_ = true;
        review();
    } else if (!draft_->problem && link_.submit({draft_->code, Origin::Form})) {
        justMade_ = draft_->resultName;
        wasApplied_ = true;
        resultName_->setModified(false);
    }
}

} // namespace td
