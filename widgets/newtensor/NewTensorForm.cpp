#include "widgets/newtensor/NewTensorForm.h"

#include "widgets/code/CodeView.h"
#include "widgets/code/FormCode.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/newtensor/FormLayout.h"
#include "widgets/newtensor/RecipeFields.h"
#include "widgets/newtensor/TensorPreview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace td {

NewTensorForm::NewTensorForm(WorkspaceLink& link, QWidget* parent)
    : QDialog(parent), link_(link), preview_(new TensorPreview(link)), codeView_(new CodeView),
      message_(new MessageLabel), create_(primaryButton(tr("Create"), "createTensor")) {
    setWindowTitle(tr("New tensor"));
    codeView_->setObjectName("formCode");
    codeView_->setAccessibleName(tr("Code"));
    codeView_->fitHeightToCode(4);
    message_->setObjectName("formMessage");
    create_->setDefault(true);
    QPushButton* cancel = plainButton(tr("Cancel"), "cancelTensor");

    auto* halves = new QHBoxLayout;
    halves->setSpacing(20);
    halves->addWidget(makeFields());
    halves->addWidget(preview_, 1);
    layOutForm(*this, halves, codeView_, message_, cancel, create_);
    resize(760, 440);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(create_, &QPushButton::clicked, this, &QDialog::accept);
    connect(recipe_, &QComboBox::currentIndexChanged, this, &NewTensorForm::showRecipe);
    connect(fields_, &RecipeFields::edited, this, &NewTensorForm::review);
    connect(name_, &QLineEdit::textChanged, this, &NewTensorForm::review);
    connect(seed_, &QLineEdit::textChanged, this, &NewTensorForm::review);
    connect(dtype_, &QComboBox::currentIndexChanged, this, &NewTensorForm::review);
    connect(trainable_, &QCheckBox::toggled, this, &NewTensorForm::review);
    connect(preview_, &TensorPreview::failed, this, &NewTensorForm::showProblem);
    connect(&link, &WorkspaceLink::dialectChanged, this, &NewTensorForm::review);
    connect(&link, &WorkspaceLink::deviceChanged, this, &NewTensorForm::review);
    // This comes after each statement, undo and redo, any of which may change what the code would make.
    connect(&link, &WorkspaceLink::undoChanged, this, &NewTensorForm::review);
    showRecipe();
}

QWidget* NewTensorForm::makeFields() {
    recipe_ = new QComboBox;
    recipe_->setObjectName("recipe");
    recipe_->setMaxVisibleItems(static_cast<int>(forms::recipes().size()));
    for (const forms::Recipe& recipe : forms::recipes()) {
        recipe_->addItem(worded(recipe.label), QString::fromStdString(recipe.name));
    }
    dtype_ = new QComboBox;
    dtype_->setObjectName("dtype");
    dtype_->setMaxVisibleItems(std::size(allDTypes) + 1);
    dtype_->addItem(tr("default"));
    for (const DTypeFacts& facts : allDTypes) {
        dtype_->addItem(facts.name);
    }
    help_ = new MessageLabel;
    fields_ = new RecipeFields;
    name_ = new QLineEdit;
    name_->setObjectName("name");
    seed_ = new QLineEdit;
    seed_->setObjectName("seed");
    seed_->setPlaceholderText(tr("none"));
    seed_->setToolTip(tr("The same seed gives the same random numbers."));
    trainable_ = new QCheckBox(tr("Trainable: gradients are worked out for it"));
    trainable_->setObjectName("trainable");

    auto* options = new QHBoxLayout;
    options->addWidget(labelledField(tr("Name"), name_), 1);
    options->addWidget(labelledField(tr("dtype"), dtype_), 1);
    options->addWidget(labelledField(tr("Seed"), seed_), 1);
    auto* fields = new QWidget;
    fields->setFixedWidth(330);
    auto* column = flushLayout<QVBoxLayout>(fields, 8);
    column->addWidget(labelledField(tr("Fill it with"), recipe_));
    column->addWidget(help_);
    column->addWidget(fields_);
    column->addLayout(options);
    column->addWidget(trainable_);
    column->addStretch();
    return fields;
}

void NewTensorForm::present() {
    if (!isVisible()) {
        name_->setText(QString::fromStdString(forms::unusedName(link_.variables())));
        recipe_->setFocus();
        show();
        review();
    }
    raise();
    activateWindow();
}

void NewTensorForm::showRecipe() {
    const forms::Recipe& recipe = forms::recipes()[recipe_->currentIndex()];
    help_->showNote(worded(recipe.help));
    seed_->parentWidget()->setVisible(recipe.isRandom);
    fields_->showRecipe(recipe);
    QWidget* previous = recipe_;
    for (const forms::RecipeField& field : recipe.fields) {
        auto* editor = fields_->findChild<QWidget*>(QString::fromStdString(field.key));
        setTabOrder(std::exchange(previous, editor), editor);
    }
}

forms::TensorOrder NewTensorForm::order() const {
    const int dtype = dtype_->currentIndex() - 1;
    return {.recipe = recipe_->currentData().toString().toStdString(),
            .dialect = link_.dialect(),
            .name = name_->text().toStdString(),
            .fields = fields_->typed(),
            .dtype = dtype < 0 ? std::nullopt : std::optional(allDTypes[dtype].dtype),
            .seed = seed_->text().toStdString(),
            .trainable = trainable_->isChecked(),
            .device = link_.device()};
}

void NewTensorForm::review() {
    if (!isVisible()) {
        return;
    }
    const auto& variables = link_.variables();
    fields_->offerVariables(variables);
    for (QWidget* field : findChildren<QWidget*>()) {
        if (field->property("invalid").toBool()) {
            markInvalid(field, false);
        }
    }
    try {
        const forms::TensorCode written = forms::writeTensorCode(order(), variables);
        code_ = written.code;
        codeView_->setPlainText(shownFormCode(link_, code_));
        create_->setEnabled(true);
        const bool replaces = std::any_of(variables.begin(), variables.end(),
                                          [&](const VariableSummary& other) { return other.name == written.name; });
        message_->showWarning(replaces ? tr("This replaces your variable %1.").arg(written.name.c_str()) : QString());
        preview_->tryOut(written);
    } catch (const Error& error) {
        codeView_->clear();
        showProblem(error);
        if (auto* field = findChild<QWidget*>(QString::fromStdString(error.operation))) {
            markInvalid(field, true);
        }
    }
}

void NewTensorForm::showProblem(const Error& error) {
    preview_->showNothing(tr("The preview returns once the form is right."));
    message_->showError(error);
    create_->setEnabled(false);
}

void NewTensorForm::accept() {
    if (!create_->isEnabled()) {
        return;
    }
    if (link_.submit({code_, Origin::Form})) {
        QDialog::accept();
        emit submitted();
    } else {
        message_->showWarning(tr("An experiment is under way. Let it finish, or press Stop."));
    }
}

} // namespace td
