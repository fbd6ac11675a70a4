#include "widgets/workspace/VariableMenu.h"

#include "engine/forms/DeviceCode.h"
#include "engine/forms/NewTensor.h"
#include "engine/forms/Spreadsheet.h"
#include "engine/forms/VariableCode.h"
#include "engine/views/inspect/Members.h"
#include "widgets/controls/Controls.h"
#include "widgets/files/TensorExports.h"
#include "widgets/train/ownloop/Watching.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QLineEdit>

namespace td {
namespace {

bool isNoMember(const VariableSummary& variable) {
    return inspect::rootOf(variable.name) == variable.name;
}

} // namespace

VariableMenu::VariableMenu(WorkspaceLink& link, QWidget* list, Selected selected)
    : QMenu(list), link_(link), list_(list), selected_(std::move(selected)) {
    setObjectName("variableMenu");
    const auto always = [](const VariableSummary&) { return true; };
    addKeys(addDeed(this, "renameVariable", tr("Rename…"), isNoMember,
                    [this](const VariableSummary& variable) { askForName(variable.name); }),
            Qt::Key_F2);
    addKeys(addDeed(this, "duplicateVariable", tr("Duplicate"), always,
                    [this](const VariableSummary& variable) {
                        submit(forms::writeDuplicateCode(variable, link_.variables()));
                    }),
            Qt::CTRL | Qt::Key_D);
    addConversions();
    addWatchAction(*this, link, selected_);
    addSeparator();
    addKeys(addDeed(
                this, "copyVariable", tr("Copy for a spreadsheet"),
                [](const VariableSummary& variable) { return !variable.dtype.empty(); },
                [this](const VariableSummary& tensor) { copy(tensor); }),
            QKeySequence::Copy);
    QAction* pasting = addAction(tr("Paste as a new tensor"), this, &VariableMenu::paste);
    pasting->setObjectName("pasteVariable");
    addKeys(pasting, QKeySequence::Paste);
    addExports();
    addSeparator();
    addKeys(addDeed(this, "deleteVariable", tr("Delete"), isNoMember,
                    [this](const VariableSummary& variable) { submit("del " + variable.name); }),
            QKeySequence::Delete);
}

void VariableMenu::addConversions() {
    QMenu* casts = addMenu(tr("Cast to"));
    casts->menuAction()->setObjectName("castVariable");
    for (const DTypeFacts& facts : allDTypes) {
        addDeed(
            casts, QString("castTo-") + facts.name, facts.name,
            [dtype = facts.dtype](const VariableSummary& variable) { return forms::canCast(variable, dtype); },
            [this, dtype = facts.dtype](const VariableSummary& tensor) {
                submit(forms::writeCastCode(tensor, dtype, link_.variables()));
            });
    }
    for (const Device device : {Device::cpu(), Device::cuda()}) {
        const QString deviceName = QString::fromStdString(nameOf(device));
        addDeed(
            this, "moveTo-" + deviceName, tr("Move to %1").arg(deviceName),
            [device](const VariableSummary& variable) {
                return isNoMember(variable) && forms::canMove(variable, device);
            },
            [this, device](const VariableSummary& tensor) { submit(forms::writeMoveCode(tensor, device)); });
    }
}

void VariableMenu::addExports() {
    auto* exports = new TensorExports(link_, list_);
    connect(exports, &TensorExports::announced, this, &VariableMenu::announced);
    QMenu* formats = addMenu(tr("Export"));
    formats->menuAction()->setObjectName("exportVariable");
    connect(this, &QMenu::aboutToShow, formats, [this, exports, formats] {
        const VariableSummary* variable = selected_();
        formats->clear();
        formats->setEnabled(variable && isNoMember(*variable) && !variable->dtype.empty());
        if (formats->isEnabled()) {
            exports->addTensorMenu(formats, *variable);
        }
    });
}

QAction* VariableMenu::addDeed(QMenu* menu, const QString& name, const QString& label, const Test& isPossible,
                               const Deed& deed) {
    const auto isPossibleNow = [this, isPossible] { return selected_() && isPossible(*selected_()); };
    QAction* action = menu->addAction(label, this, [this, isPossibleNow, deed] {
        if (isPossibleNow()) {
            deed(*selected_());
        }
    });
    action->setObjectName(name);
    connect(this, &QMenu::aboutToShow, action, [action, isPossibleNow] { action->setEnabled(isPossibleNow()); });
    return action;
}

void VariableMenu::addKeys(QAction* action, const QKeySequence& keys) {
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    list_->addAction(action);
    // The keys must work on whatever is selected next.
    connect(this, &QMenu::aboutToHide, action, [action] { action->setEnabled(true); });
}

void VariableMenu::submit(const std::string& code) {
    link_.submit({code, Origin::Form});
}

void VariableMenu::askForName(const std::string& name) {
    auto* dialog = new QDialog(list_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename %1").arg(QString::fromStdString(name)));
    auto* field = new QLineEdit(QString::fromStdString(name));
    field->setObjectName("newName");
    field->setMinimumWidth(300);
    field->selectAll();
    auto* message = new MessageLabel;
    message->setObjectName("renameMessage");
    QPushButton* cancel = plainButton(tr("Cancel"), "cancelRename");
    QPushButton* rename = primaryButton(tr("Rename"), "rename");
    rename->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(rename);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(labelledField(tr("New name"), field));
    column->addWidget(message);
    column->addLayout(buttons);

    connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    connect(rename, &QPushButton::clicked, dialog, [this, dialog, field, message, name] {
        try {
            if (const std::string typed = field->text().toStdString(); typed != name) {
                submit(forms::writeRenameCode(name, typed, link_.variables()));
            }
            dialog->accept();
        } catch (const Error& error) {
            message->showError(error);
            markInvalid(field, true);
            dialog->adjustSize();
        }
    });
    dialog->open();
}

void VariableMenu::copy(const VariableSummary& tensor) {
    link_.ask(
        this, "copy", [name = tensor.name](const Workspace& workspace) { return forms::sheetOf(workspace, name); },
        [](const std::string& sheet) { QGuiApplication::clipboard()->setText(QString::fromStdString(sheet)); },
        [this](const Error& error) { emit failed(error); });
}

void VariableMenu::paste() {
    try {
        const forms::TensorOrder order{.recipe = "values",
                                       .dialect = link_.dialect(),
                                       .name = forms::unusedName(link_.variables()),
                                       .fields = {{"values", QGuiApplication::clipboard()->text().toStdString()}},
                                       .device = link_.device()};
        submit(forms::writeTensorCode(order, link_.variables()).code);
    } catch (const Error& error) {
        emit failed(error);
    }
}

} // namespace td
