#include "widgets/train/ownloop/OwnLoopForm.h"

#include "engine/session/TextPieces.h"
#include "engine/session/Workspace.h"
#include "engine/training/OwnRate.h"
#include "engine/session/runs/RunLog.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/link/WorkspaceLink.h"

#include <QLineEdit>
#include <QRegularExpression>

namespace td {

OwnLoopForm::OwnLoopForm(WorkspaceLink& link)
    : link_(link), names_(new QLineEdit), namesProblem_(new MessageLabel), rate_(new QLineEdit),
      rateNote_(new MessageLabel) {
    names_->setObjectName("watchedNames");
    names_->setMaxLength(400);
    names_->setToolTip(tr("Names of variables that hold one number, with commas between them. They are watched "
                          "inside functions too."));
    namesProblem_->setObjectName("watchProblem");
    rate_->setObjectName("ownRate");
    rate_->setMaxLength(24);
    rateNote_->setObjectName("ownRateNote");
    auto* layout = flushLayout<QVBoxLayout>(this, 7);
    layout->addWidget(labelledField(tr("Watched variables"), names_));
    layout->addWidget(namesProblem_);
    layout->addWidget(labelledField(tr("Learning rate"), rate_));
    layout->addWidget(rateNote_);

    const auto awaitLoop = [this] {
        wantsRate_ = true;
        showNoRate(tr("It can be changed here while your loop runs."));
    };
    awaitLoop();
    connect(names_, &QLineEdit::editingFinished, this, &OwnLoopForm::commitNames);
    connect(rate_, &QLineEdit::editingFinished, this, &OwnLoopForm::commitRate);
    connect(&link, &WorkspaceLink::finished, this, awaitLoop);
    connect(&link, &WorkspaceLink::rowsArrived, this, &OwnLoopForm::fetchRate);
    connect(&link, &WorkspaceLink::variablesChanged, this, &OwnLoopForm::fetchNames);
}

void OwnLoopForm::showEvent(QShowEvent*) {
    fetchNames();
    fetchRate();
}

void OwnLoopForm::fetchNames() {
    if (!isVisible()) {
        return;
    }
    link_.ask(
        this, "names", [](Workspace& workspace) { return joined(workspace.runs().watchedNames, ", "); },
        [this](const std::string& names) {
            if (!names_->isModified() && names_->text().toStdString() != names) {
                names_->setText(QString::fromStdString(names));
            }
        });
}

void OwnLoopForm::commitNames() {
    static const QRegularExpression separators("[,\\s\\x{ff0c}]+");
    static const QRegularExpression variableName("^[\\p{L}_][\\p{L}\\p{N}_]*$");
    std::vector<std::string> names;
    for (const QString& name : names_->text().split(separators, Qt::SkipEmptyParts)) {
        if (!variableName.match(name).hasMatch()) {
            markInvalid(names_, true);
            namesProblem_->showWarning(
                tr("%1 is not the name of a variable. Assign it to one, and watch that.").arg(name));
            return;
        }
        names.push_back(name.toStdString());
    }
    markInvalid(names_, false);
    namesProblem_->dismiss();
    names_->setModified(false);
    link_.ask(
        this, "names",
        [names](Workspace& workspace) { return std::exchange(workspace.runs().watchedNames, names) != names; },
        [this](bool haveChanged) { haveChanged ? emit link_.edited() : void(); });
}

void OwnLoopForm::fetchRate() {
    if (!isVisible() || link_.state() == RunState::Idle || !wantsRate_ || std::exchange(isFetchingRate_, true)) {
        return;
    }
    link_.ask(
        this, nullptr, [](Workspace& workspace) { return findOwnRate(workspace); },
        [this](const std::optional<OwnRate>& rate) {
            isFetchingRate_ = false;
            if (link_.state() == RunState::Idle) {
                return;
            }
            wantsRate_ = false;
            if (!rate) {
                showNoRate(tr("To change it here, keep your optimiser, or a number called lr, in a global variable."));
                return;
            }
            rate_->setEnabled(true);
            rate_->setText(QString::number(rate->value));
            rateNote_->showNote(tr("Enter changes it in %1.").arg(QString::fromStdString(rate->holder)));
        },
        [this](const Error&) { isFetchingRate_ = wantsRate_ = false; });
}

void OwnLoopForm::showNoRate(const QString& why) {
    rate_->clear();
    rate_->setModified(false);
    rate_->setEnabled(false);
    markInvalid(rate_, false);
    rateNote_->showNote(why);
}

void OwnLoopForm::commitRate() {
    if (!rate_->isModified()) {
        return;
    }
    rate_->setModified(false);
    link_.ask(
        this, "rate",
        [typed = rate_->text().toStdString()](Workspace& workspace) {
            changeOwnRate(workspace, typed);
            return true;
        },
        [this](bool) {
            markInvalid(rate_, false);
            rateNote_->showNote(tr("Changed. The plot marks the step."));
            emit rateChanged();
        },
        [this](const Error& error) {
            markInvalid(rate_, true);
            rateNote_->showError(error);
        });
}

} // namespace td
