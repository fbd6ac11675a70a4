#include "widgets/builder/ModelBuilder.h"

#include "widgets/builder/LayerList.h"
#include "widgets/code/CodeView.h"
#include "widgets/code/FormCode.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/link/WorkspaceLink.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>
#include <numeric>

namespace td {
namespace {

QSpinBox* builderNumber(const QString& name, int least, int most, int value) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(least, most);
    field->setValue(value);
    return field;
}

} // namespace

ModelBuilder::ModelBuilder(WorkspaceLink& link, QWidget* parent)
    : QDialog(parent), link_(link), name_(new QLineEdit("my_model")), inputKind_(new QComboBox), list_(new LayerList),
      total_(captionLabel({})), help_(new MessageLabel), code_(new CodeView), message_(new MessageLabel),
      create_(primaryButton(tr("Create"), "createModel")),
      train_(plainButton(tr("Create and go to Train"), "createAndTrain")) {
    setObjectName("modelBuilder");
    setWindowTitle(tr("Build a model"));
    code_->setObjectName("modelCode");
    code_->setAccessibleName(tr("Code"));
    message_->setObjectName("builderMessage");
    QPushButton* cancel = plainButton(tr("Cancel"), "cancelModel");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 12);
    column->setSpacing(8);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(16);
    column->addLayout(halves, 1);
    auto* left = new QVBoxLayout;
    halves->addLayout(left, 1);
    left->addLayout(makeInputRow());
    left->addWidget(list_, 5);
    left->addLayout(makeListButtons());
    halves->addWidget(makeSide());
    left->addWidget(code_, 4);
    auto* footer = new QHBoxLayout;
    column->addLayout(footer);
    footer->addWidget(message_, 100);
    footer->addStretch(1);
    for (QPushButton* button : {cancel, train_, create_}) {
        footer->addWidget(button, 0, Qt::AlignBottom);
    }
    for (QPushButton* button : findChildren<QPushButton*>()) { // Enter ends a number, and must not end the dialog
        button->setAutoDefault(false);
    }
    resize(860, 500);

    const auto reviewAgain = [this] { review(list_->chosen()); };
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(create_, &QPushButton::clicked, this, [this] { createModel(false); });
    connect(train_, &QPushButton::clicked, this, [this] { createModel(true); });
    connect(name_, &QLineEdit::textChanged, this, reviewAgain);
    connect(list_, &LayerList::currentItemChanged, this, [this] { choose(list_->chosen()); });
    connect(list_, &LayerList::moveWanted, this, &ModelBuilder::moveLayer);
    connect(list_, &LayerList::removalWanted, this, &ModelBuilder::removeLayer);
    connect(&link, &WorkspaceLink::dialectChanged, this, reviewAgain);
    connect(&link, &WorkspaceLink::deviceChanged, this, reviewAgain);
    connect(&link, &WorkspaceLink::finished, this, [this](const Submission& submission, const Outcome& outcome) {
        if (submission.id == submitted_ && outcome.ending == Outcome::Ending::Done) {
            emit created(submittedName_, isToBeTrained_);
        }
    });
    takeInput();
    choose(0);
}

QLayout* ModelBuilder::makeInputRow() {
    name_->setObjectName("modelName");
    name_->setMaxLength(60);
    inputKind_->setObjectName("inputKind");
    inputKind_->addItems({tr("Picture"), tr("Row of numbers")});
    inputSizes_ = {builderNumber("inputChannels", 1, 1024, 1), builderNumber("inputHeight", 1, 2048, 28),
                   builderNumber("inputWidth", 1, 2048, 28), builderNumber("inputLength", 1, 1'000'000, 784)};
    const QString captions[] = {tr("Channels"), tr("Height"), tr("Width"), tr("Length")};
    auto* row = new QHBoxLayout;
    row->addWidget(labelledField(tr("Name"), name_), 1);
    row->addWidget(labelledField(tr("Input"), inputKind_));
    for (std::size_t i = 0; i < inputSizes_.size(); ++i) {
        row->addWidget(labelledField(captions[i], inputSizes_[i]));
        connect(inputSizes_[i], &QSpinBox::valueChanged, this, &ModelBuilder::takeInput);
    }
    connect(inputKind_, &QComboBox::currentIndexChanged, this, &ModelBuilder::takeInput);
    return row;
}

QLayout* ModelBuilder::makeListButtons() {
    up_ = quietButton(tr("Move up"), "moveLayerUp");
    down_ = quietButton(tr("Move down"), "moveLayerDown");
    remove_ = quietButton(tr("Remove"), "removeLayer");
    total_->setObjectName("builtParameters");
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {up_, down_, remove_}) {
        row->addWidget(button);
    }
    row->addStretch();
    row->addWidget(total_);
    connect(up_, &QPushButton::clicked, this, [this] { moveLayer(list_->chosen(), list_->chosen() - 1); });
    connect(down_, &QPushButton::clicked, this, [this] { moveLayer(list_->chosen(), list_->chosen() + 1); });
    connect(remove_, &QPushButton::clicked, this, &ModelBuilder::removeLayer);
    return row;
}

QWidget* ModelBuilder::makeSide() {
    auto* side = new QWidget;
    side->setFixedWidth(280);
    auto* column = flushLayout<QVBoxLayout>(side, 6);
    column->addWidget(headingLabel(tr("Add after the chosen layer")));
    auto* adders = new QGridLayout;
    column->addLayout(adders);
    adders->setSpacing(4);
    for (int index = 0; const forms::LayerType& type : forms::layerTypes()) {
        lastAdder_ = plainButton(worded(type.label), QString::fromStdString("add-" + type.key));
        lastAdder_->setToolTip(worded(type.help));
        adders->addWidget(lastAdder_, index / 2, index % 2);
        connect(lastAdder_, &QPushButton::clicked, this, [this, kind = type.kind] { addLayer(kind); });
        ++index;
    }
    column->addSpacing(4);
    column->addWidget(headingLabel(tr("The chosen layer")));
    column->addWidget(help_);
    settings_ = new QGridLayout;
    column->addLayout(settings_);
    settings_->setColumnStretch(0, 1);
    settings_->setColumnStretch(1, 1);
    column->addStretch();
    return side;
}

void ModelBuilder::present() {
    review(list_->chosen());
    show();
    raise();
    activateWindow();
}

void ModelBuilder::takeInput() {
    const bool isPicture = inputKind_->currentIndex() == 0;
    stack_.input.clear();
    for (QSpinBox* size : inputSizes_) {
        const bool isUsed = isPicture != (size == inputSizes_.back());
        size->parentWidget()->setVisible(isUsed);
        if (isUsed) {
            stack_.input.push_back(size->value());
        }
    }
    review(list_->chosen());
}

void ModelBuilder::addLayer(forms::LayerKind kind) {
    const int place = list_->chosen() + 1;
    choose(static_cast<int>(stack_.insert(static_cast<std::size_t>(place), kind)));
}

void ModelBuilder::moveLayer(int from, int to) {
    if (std::min(from, to) >= 0 && std::max(from, to) < std::ssize(stack_.layers)) {
        const forms::StackedLayer moved = stack_.layers[static_cast<std::size_t>(from)];
        stack_.layers.erase(stack_.layers.begin() + from);
        stack_.layers.insert(stack_.layers.begin() + to, moved);
        choose(to);
    }
}

void ModelBuilder::removeLayer() {
    if (const int chosen = list_->chosen(); chosen >= 0) {
        stack_.layers.erase(stack_.layers.begin() + chosen);
        choose(std::min(chosen, static_cast<int>(stack_.layers.size()) - 1));
    }
}

void ModelBuilder::choose(int layer) {
    review(layer);
    up_->setEnabled(layer > 0);
    down_->setEnabled(layer >= 0 && layer + 1 < std::ssize(stack_.layers));
    remove_->setEnabled(layer >= 0);
    showSettings();
}

void ModelBuilder::showSettings() {
    clearLayout(settings_);
    help_->dismiss();
    if (list_->chosen() < 0) {
        return;
    }
    const auto chosen = static_cast<std::size_t>(list_->chosen());
    const forms::StackedLayer& layer = stack_.layers[chosen];
    help_->showNote(worded(layer.type().help));
    QWidget* previous = lastAdder_;
    for (int index = 0; const forms::LayerSetting& setting : layer.type().settings) {
        const QString name = QString::fromStdString("layer-" + setting.key);
        const auto take = [this, chosen, key = setting.key](int value) {
            stack_.layers[chosen].settings[key] = value;
            review(list_->chosen());
        };
        QWidget* editor = nullptr;
        if (setting.most == 1) {
            auto* box = new QCheckBox(worded(setting.label));
            box->setObjectName(name);
            box->setChecked(layer.settings.at(setting.key) != 0);
            connect(box, &QCheckBox::toggled, settings_, take);
            settings_->addWidget(editor = box, index / 2, index % 2, Qt::AlignBottom);
        } else {
            QSpinBox* number = builderNumber(name, setting.least, setting.most, layer.settings.at(setting.key));
            connect(number, &QSpinBox::valueChanged, settings_, take);
            settings_->addWidget(labelledField(worded(setting.label), editor = number), index / 2, index % 2);
        }
        setTabOrder(std::exchange(previous, editor), editor);
        ++index;
    }
}

void ModelBuilder::review(int chosen) {
    const forms::StackSizes sizes = forms::sizesOf(stack_, link_.dialect());
    list_->showLayers(stack_, sizes, link_.dialect(), chosen);
    const std::int64_t count = std::accumulate(sizes.parameters.begin(), sizes.parameters.end(), std::int64_t{0});
    total_->setText(sizes.misfit ? QString() : tr("%1 parameters").arg(wordedCount(count)));
    markInvalid(name_, false);
    try {
        const std::string name = name_->text().trimmed().toStdString();
        code_->setPlainText(
            shownFormCode(link_, forms::writeStackCode(stack_, name, link_.dialect(), !link_.device().isCpu())));
        const std::int64_t labels = std::max<std::int64_t>(10, std::ssize(link_.data().classNames));
        const bool takesDigits =
            stack_.input == forms::SampleShape{1, 28, 28} || stack_.input == forms::SampleShape{784};
        create_->setEnabled(true);
        train_->setEnabled(takesDigits && count > 0 && sizes.outputs.back() == forms::SampleShape{labels});
        if (std::ranges::count(link_.variables(), name, &VariableSummary::name) > 0) {
            message_->showWarning(tr("This replaces your variable %1.").arg(name_->text().trimmed()));
        } else {
            message_->showNote(train_->isEnabled() ? QString()
                                                   : tr("The Train page needs a model that takes 1 × 28 × 28 or 784 "
                                                        "numbers, and ends in %1 units.")
                                                         .arg(labels));
        }
    } catch (const Error& error) {
        code_->clear();
        markInvalid(name_, error.operation == "name");
        message_->showError(error);
        create_->setEnabled(false);
        train_->setEnabled(false);
    }
}

void ModelBuilder::createModel(bool isToBeTrained) {
    submittedName_ = name_->text().trimmed().toStdString();
    isToBeTrained_ = isToBeTrained;
    submitted_ = link_.submit(
        {forms::writeStackCode(stack_, submittedName_, link_.dialect(), !link_.device().isCpu()), Origin::Form});
    if (submitted_ != 0) {
        accept();
    } else {
        message_->showWarning(tr("An experiment is under way. Let it finish, or press Stop."));
    }
}

} // namespace td
