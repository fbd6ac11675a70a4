#include "widgets/workspace/WorkspacePanel.h"

#include "engine/workspace/forms/DeviceCode.h"
#include "widgets/workspace/VariableDelegate.h"

#include <QListWidget>
#include <QMenu>

namespace td {
namespace {

constexpr int revisionRole = VariableDelegate::isTensorRole + 1;

void describeVariable(QListWidgetItem& item, const VariableSummary& variable) {
    const QString name = QString::fromStdString(variable.name);
    const QVariant revision(static_cast<qulonglong>(variable.revision));
    if (item.text() == name && item.data(revisionRole) == revision) {
        return;
    }
    const QString description = VariableDelegate::descriptionOf(variable);
    item.setText(name);
    item.setToolTip("<nobr>" + (name + ": " + description).toHtmlEscaped() + "</nobr>");
    item.setData(Qt::AccessibleDescriptionRole, description);
    item.setData(Qt::DecorationRole, VariableDelegate::thumbnailOf(variable));
    item.setData(VariableDelegate::deviceRole, QString::fromStdString(variable.device));
    item.setData(revisionRole, revision);
    item.setData(VariableDelegate::isTensorRole, variable.isTensor());
}

} // namespace

WorkspacePanel::WorkspacePanel(WorkspaceLink& link, QWidget* parent)
    : Card(tr("Workspace"), parent), link_(link), list_(new QListWidget),
      advice_(plainLabel(tr("Your tensors will be listed here."), "note")) {
    QPushButton* create = primaryButton(tr("+ New tensor"), "newTensor");
    auto* delegate = new VariableDelegate(this);
    advice_->setWordWrap(true);
    list_->setObjectName("variables");
    list_->setAccessibleName(tr("Variables"));
    list_->setItemDelegate(delegate);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    setRole(list_, "bare");
    body()->addWidget(create, 0, Qt::AlignLeft);
    body()->addWidget(advice_);
    body()->addWidget(list_, 1);

    addMenu();

    connect(delegate, &VariableDelegate::crossClicked, this, &WorkspacePanel::remove);
    connect(create, &QPushButton::clicked, this, &WorkspacePanel::newTensorWanted);
    connect(list_, &QListWidget::currentRowChanged, this, &WorkspacePanel::noteSelection);
    connect(list_, &QListWidget::itemPressed, this, &WorkspacePanel::opened);
    connect(list_, &QListWidget::itemActivated, this, &WorkspacePanel::opened);
    connect(&link, &WorkspaceLink::variablesChanged, this, &WorkspacePanel::showVariables);
    connect(&link, &WorkspaceLink::finished, this, &WorkspacePanel::selectNewTensor);
}

void WorkspacePanel::addMenu() {
    auto* menu = new QMenu(this);
    menu->setObjectName("variableMenu");
    for (const Device device : {Device::cpu(), Device::cuda()}) {
        const QString deviceName = QString::fromStdString(nameOf(device));
        const auto isPossible = [this, device] {
            return selectedVariable() && forms::canMove(*selectedVariable(), device);
        };
        QAction* move = menu->addAction(tr("Move to %1").arg(deviceName));
        move->setObjectName("moveTo-" + deviceName);
        connect(menu, &QMenu::aboutToShow, move, [move, isPossible] { move->setEnabled(isPossible()); });
        connect(move, &QAction::triggered, this, [this, device, isPossible] {
            if (isPossible()) {
                link_.submit({forms::writeMoveCode(*selectedVariable(), device), Origin::Form});
            }
        });
    }
    menu->addSeparator();
    QAction* removal = menu->addAction(tr("Delete"));
    removal->setShortcut(QKeySequence::Delete);
    removal->setShortcutContext(Qt::WidgetShortcut);
    list_->addAction(removal);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(removal, &QAction::triggered, this, [this] { remove(selected_); });
    connect(list_, &QWidget::customContextMenuRequested, menu, [this, menu](const QPoint& place) {
        if (list_->itemAt(place)) {
            menu->popup(list_->viewport()->mapToGlobal(place));
        }
    });
}

const VariableSummary* WorkspacePanel::selectedVariable() const {
    const auto& variables = link_.variables();
    const auto found = std::find_if(variables.begin(), variables.end(),
                                    [name = selected_.toStdString()](const auto& one) { return one.name == name; });
    return found == variables.end() ? nullptr : &*found;
}

void WorkspacePanel::select(const QString& name) {
    const auto matches = list_->findItems(name, Qt::MatchExactly);
    if (!matches.isEmpty()) {
        list_->setCurrentItem(matches.front());
    }
}

// The rows are reused, so the list keeps its scroll position while a run changes the variables.
void WorkspacePanel::showVariables(std::vector<VariableSummary> variables) {
    std::stable_partition(variables.begin(), variables.end(), std::mem_fn(&VariableSummary::isTensor));
    const int count = static_cast<int>(variables.size());
    {
        const QSignalBlocker quiet(list_);
        int selectedRow = std::min(std::max(list_->currentRow(), 0), count - 1);
        while (list_->count() > count) {
            delete list_->takeItem(list_->count() - 1);
        }
        for (int row = 0; row < count; ++row) {
            QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
            describeVariable(*item, variables[row]);
            selectedRow = item->text() == selected_ ? row : selectedRow;
        }
        if (selectedRow != list_->currentRow()) {
            list_->setCurrentRow(selectedRow);
        }
    }
    list_->doItemsLayout(); // a reused row may have another height
    advice_->setVisible(count == 0);
    noteSelection();
}

void WorkspacePanel::selectNewTensor(const Submission& submission, const Outcome& outcome) {
    if (submission.origin == Origin::Experiment) {
        return;
    }
    for (auto name = outcome.changed.rbegin(); name != outcome.changed.rend(); ++name) {
        const auto matches = list_->findItems(QString::fromStdString(*name), Qt::MatchExactly);
        if (!matches.isEmpty() && matches.front()->data(VariableDelegate::isTensorRole).toBool()) {
            list_->setCurrentItem(matches.front());
            emit tensorMade();
            return;
        }
    }
}

void WorkspacePanel::noteSelection() {
    const QString name = list_->currentItem() ? list_->currentItem()->text() : QString();
    if (std::exchange(selected_, name) != name) {
        emit selectionChanged(name);
    }
}

void WorkspacePanel::remove(const QString& name) {
    if (!name.isEmpty()) {
        link_.submit({"del " + name.toStdString(), Origin::Form});
    }
}

} // namespace td
