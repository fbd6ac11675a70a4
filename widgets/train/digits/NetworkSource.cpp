#include "widgets/train/digits/NetworkSource.h"

#include "engine/training/digits/OwnModel.h"
#include "widgets/builder/ModelBuilder.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/ElidingChoice.h"
#include "widgets/controls/Layouts.h"
#include "widgets/link/WorkspaceLink.h"
#include "widgets/train/SettingsForm.h"

#include <algorithm>
#include <array>

namespace td {
namespace {

struct OwnModelChoice {
    std::vector<std::string> names;
    std::string chosen;
    std::string definition;
    std::optional<Error> problem;
};

// The newest stands in for a model that is gone.
OwnModelChoice chooseOwnModel(const Workspace& workspace, const std::string& wanted, Dialect dialect) {
    OwnModelChoice choice{ownModels(workspace, dialect)};
    if (choice.names.empty()) {
        return choice;
    }
    choice.chosen = std::ranges::count(choice.names, wanted) > 0 ? wanted : choice.names.back();
    try {
        choice.definition = definitionOfOwnModel(workspace, choice.chosen, dialect);
    } catch (const Error& error) {
        choice.problem = error;
    }
    return choice;
}

} // namespace

NetworkSource::NetworkSource(WorkspaceLink& link, SettingsForm& form)
    : link_(link), form_(form), models_(new ElidingChoice(Qt::ElideRight)),
      build_(plainButton(tr("Build a model…"), "buildOwnModel")), note_(new MessageLabel),
      forget_(plainButton(tr("Use fresh weights"), "freshWeights")) {
    models_->setObjectName("ownModel");
    models_->setAccessibleName(tr("Your model"));
    models_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    note_->setObjectName("networkSourceNote");
    auto* column = flushLayout<QVBoxLayout>(this, 4);
    for (QWidget* part : std::initializer_list<QWidget*>{models_, build_, note_, forget_}) {
        column->addWidget(part);
    }
    form.leaveUnexplained("definition");
    connect(&form, &SettingsForm::edited, this, &NetworkSource::followForm);
    connect(models_, &QComboBox::currentTextChanged, this,
            [this](const QString& name) { change({{"own", name.toStdString()}}); });
    connect(build_, &QPushButton::clicked, this, &NetworkSource::openBuilder);
    connect(forget_, &QPushButton::clicked, this, [this] { change({{"weights", ""}}); });
    connect(&link, &WorkspaceLink::dialectChanged, this, &NetworkSource::findModels);
    connect(&link, &WorkspaceLink::dataChanged, this, &NetworkSource::findModels);
    // This comes after each statement, undo and redo.
    connect(&link, &WorkspaceLink::undoChanged, this, &NetworkSource::findModels);
    connect(&link, &WorkspaceLink::stateChanged, this, [this](RunState state) {
        setEnabled(state == RunState::Idle);
        findModels();
    });
    connect(&link, &WorkspaceLink::finished, this, [this](const Submission& submission, const Outcome& outcome) {
        const RunRecipe& recipe = submission.plan.recipe;
        if (recipe.experiment.empty() && recipe.settings.contains("weights") && !outcome.error) {
            // Later, since the form stays locked until the page has heard of the end.
            QMetaObject::invokeMethod(this, [this, loaded = recipe.settings] { change(loaded); }, Qt::QueuedConnection);
        }
    });
    followForm();
}

void NetworkSource::followForm() {
    ExperimentSettings before = std::exchange(seen_, form_.settings());
    const auto differs = [&](const char* key) { return before[key] != seen_.at(key); };
    const bool isOwn = seen_.at("model") == "own";
    const bool hasWeights = !seen_.at("weights").empty();
    if (hasWeights && !differs("weights") &&
        std::ranges::any_of(std::array{"model", "layers", "hidden", "norm"}, differs)) {
        change({{"weights", ""}}); // they are another model's
        return;
    }
    setVisible(isOwn || hasWeights);
    models_->setVisible(isOwn && models_->count() > 0);
    build_->setVisible(isOwn);
    forget_->setVisible(hasWeights);
    if (!isOwn) {
        note_->showNote(hasWeights ? tr("Start trains the loaded weights further.") : QString());
        change({{"own", ""}, {"definition", ""}});
    } else if (differs("model") || differs("own")) {
        findModels();
    }
}

void NetworkSource::findModels() {
    if (seen_.at("model") != "own" || link_.state() != RunState::Idle) {
        return;
    }
    link_.ask(
        this, "models",
        [wanted = seen_.at("own"), dialect = link_.dialect()](const Workspace& workspace) {
            return chooseOwnModel(workspace, wanted, dialect);
        },
        [this](const OwnModelChoice& choice) {
            if (seen_.at("model") != "own") {
                return;
            }
            const QSignalBlocker quiet(models_);
            models_->clear();
            for (const std::string& name : choice.names) {
                models_->addItem(QString::fromStdString(name));
            }
            models_->setCurrentText(QString::fromStdString(choice.chosen));
            models_->setVisible(!choice.names.empty());
            if (choice.problem) {
                note_->showError(*choice.problem);
            } else {
                note_->showNote(choice.names.empty() ? tr("Build one, or make one in the console or a notebook.")
                                                     : tr("Start makes it anew from its code, and trains that."));
            }
            seen_["own"] = choice.chosen; // which needs no second search
            change({{"own", choice.chosen}, {"definition", choice.definition}});
        });
}

void NetworkSource::openBuilder() {
    if (!builder_) {
        builder_ = new ModelBuilder(link_, form_.window());
        connect(this, &QObject::destroyed, builder_, &QObject::deleteLater);
        connect(builder_, &ModelBuilder::created, this, [this](const std::string& name) {
            QMetaObject::invokeMethod(this, [this, name] { change({{"own", name}}); }, Qt::QueuedConnection);
        });
    }
    builder_->present();
}

void NetworkSource::change(ExperimentSettings settings) {
    const ExperimentSettings now = form_.settings();
    std::erase_if(settings, [&](const auto& setting) { return now.at(setting.first) == setting.second; });
    if (!settings.empty()) {
        form_.set(settings);
    }
}

} // namespace td
