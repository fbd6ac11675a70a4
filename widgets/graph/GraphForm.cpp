#include "widgets/graph/GraphForm.h"

#include "widgets/code/CodeView.h"
#include "widgets/code/FormCode.h"
#include "widgets/controls/Controls.h"
#include "widgets/graph/GraphRows.h"
#include "widgets/newtensor/FormLayout.h"
#include "widgets/newtensor/TensorPreview.h"

#include <QComboBox>
#include <QLineEdit>

#include <algorithm>

namespace td {
namespace {

constexpr DType graphDTypes[] = {DType::Float32, DType::Float64, DType::Int32};

} // namespace

GraphForm::GraphForm(WorkspaceLink& link, QWidget* parent)
    : QDialog(parent), link_(link), rows_(new GraphRows), dtype_(new QComboBox), resultName_(new QLineEdit("result")),
      preview_(new TensorPreview(link)), codeView_(new CodeView), message_(new MessageLabel),
      run_(primaryButton(tr("Build and run"), "runGraph")) {
    setObjectName("graphForm");
    setWindowTitle(tr("Build a graph of placeholders"));
    dtype_->setObjectName("graphDType");
    for (const DType dtype : graphDTypes) {
        dtype_->addItem(QString::fromStdString(std::string(nameOf(dtype))));
    }
    resultName_->setObjectName("result");
    codeView_->setObjectName("graphCode");
    codeView_->fitHeightToCode(7);
    message_->setObjectName("graphMessage");
    run_->setDefault(true);
    QPushButton* close = plainButton(tr("Close"), "closeGraph");

    auto* options = new QHBoxLayout;
    options->addWidget(labelledField(tr("dtype"), dtype_), 1);
    options->addWidget(labelledField(tr("Result name"), resultName_), 1);
    auto* right = new QVBoxLayout;
    right->addLayout(options);
    right->addWidget(preview_, 1);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(16);
    halves->addWidget(scrolling(rows_), 2);
    halves->addLayout(right, 1);
    layOutForm(*this, halves, codeView_, message_, close, run_);
    resize(760, 470);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(run_, &QPushButton::clicked, this, &GraphForm::run);
    connect(rows_, &GraphRows::edited, this, &GraphForm::review);
    connect(dtype_, &QComboBox::currentIndexChanged, this, &GraphForm::review);
    connect(resultName_, &QLineEdit::textChanged, this, &GraphForm::review);
    connect(preview_, &TensorPreview::failed, this, &GraphForm::showProblem);
    connect(&link, &WorkspaceLink::dialectChanged, this, &GraphForm::review);
    connect(&link, &WorkspaceLink::undoChanged, this, &GraphForm::review);
    connect(&link, &WorkspaceLink::finished, this, [this](const Submission& submission, const Outcome& outcome) {
        if (submission.id == submitted_ && outcome.ending == Outcome::Ending::Done) {
            builtRevisions_ = revisionsOf(built_);
            review();
            emit ran(QString::fromStdString(built_.lastStep));
        }
    });
}

void GraphForm::present() {
    show();
    review();
    raise();
    activateWindow();
}

std::vector<std::uint64_t> GraphForm::revisionsOf(const forms::GraphCode& code) const {
    std::vector<std::uint64_t> revisions;
    for (const std::string& name : code.built) {
        const auto found = std::ranges::find(link_.variables(), name, &VariableSummary::name);
        if (found == link_.variables().end()) {
            return {};
        }
        revisions.push_back(found->revision);
    }
    return revisions;
}

void GraphForm::review() {
    if (!isVisible()) {
        return;
    }
    for (QWidget* field : findChildren<QWidget*>()) {
        if (field->property("invalid").toBool()) {
            markInvalid(field, false);
        }
    }
    try {
        forms::GraphOrder order = rows_->order();
        order.dtype = graphDTypes[dtype_->currentIndex()];
        order.resultName = resultName_->text().toStdString();
        written_ = forms::writeGraphCode(order);
    } catch (const Error& error) {
        codeView_->clear();
        showProblem(error);
        if (auto* field = findChild<QWidget*>(QString::fromStdString(error.operation))) {
            markInvalid(field, true);
        }
        return;
    }
    const bool isBuilt =
        written_.building == built_.building && !builtRevisions_.empty() && revisionsOf(built_) == builtRevisions_;
    code_ = (isBuilt ? "" : written_.building) + written_.running;
    codeView_->setPlainText(shownFormCode(link_, code_));
    run_->setText(isBuilt ? tr("Run again") : tr("Build and run"));
    run_->setEnabled(true);
    QStringList replaced;
    for (const VariableSummary& variable : link_.variables()) {
        const bool isMade =
            variable.name == written_.resultName || std::ranges::count(written_.built, variable.name) > 0;
        if (isMade && variable.name != built_.resultName && std::ranges::count(built_.built, variable.name) == 0) {
            replaced << QString::fromStdString(variable.name);
        }
    }
    if (!replaced.isEmpty()) {
        message_->showWarning(tr("This replaces your variable %1.").arg(replaced.join(", ")));
    } else {
        message_->showNote(isBuilt ? tr("The graph is built. Feed it other values, and run it again.")
                                   : tr("A graph is a recipe with gaps, which are fed at each run. Only TensorFlow has "
                                        "such graphs."));
    }
    preview_->tryOut({written_.building + written_.running, written_.resultName});
}

void GraphForm::showProblem(const Error& error) {
    preview_->showNothing(tr("The preview returns once the form is right."));
    message_->showError(error);
    run_->setEnabled(false);
}

void GraphForm::run() {
    submitted_ = link_.submit({code_, Origin::Form});
    if (submitted_ == 0) {
        message_->showWarning(tr("An experiment is under way. Let it finish, or press Stop."));
        return;
    }
    built_ = written_;
    builtRevisions_.clear();
}

} // namespace td
