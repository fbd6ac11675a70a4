#pragma once

#include "widgets/link/WorkspaceLink.h"

#include <QMenu>

namespace td {

// What can be done to the selected variable. Each change is a statement.
class VariableMenu : public QMenu {
    Q_OBJECT

public:
    // Null while nothing is selected.
    using Selected = std::function<const VariableSummary*()>;

    // Its keys work while `list` has the focus.
    VariableMenu(WorkspaceLink& link, QWidget* list, Selected selected);

signals:
    void failed(const td::Error& error);
    void announced(const QString& message);

private:
    using Test = std::function<bool(const VariableSummary&)>;
    using Deed = std::function<void(const VariableSummary&)>;

    QAction* addDeed(QMenu* menu, const QString& name, const QString& label, const Test& isPossible, const Deed& deed);
    void addKeys(QAction* action, const QKeySequence& keys);
    void addConversions();
    void addExports();
    void submit(const std::string& code);
    void askForName(const std::string& name);
    void copy(const VariableSummary& tensor);
    void paste();

    WorkspaceLink& link_;
    QWidget* list_;
    Selected selected_;
};

} // namespace td
