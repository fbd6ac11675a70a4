#pragma once

#include "widgets/controls/Page.h"
#include "widgets/link/WorkspaceLink.h"

#include <QMenu>

namespace td {

class TensorExports;

// Everything that can be saved now: what is on screen, each tensor, and the history as Python.
// An action's object name is the name of the file that it suggests, such as "loss.png", or is like "loss.copy".
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    using OnScreen = std::function<std::vector<Exportable>()>;
    ExportMenu(WorkspaceLink& link, OnScreen onScreen, QWidget* parent);

signals:
    void saved(const QString& message);

private:
    void rebuild();
    void addExportable(const Exportable& exportable);
    Exportable historyExport();

    WorkspaceLink& link_;
    OnScreen onScreen_;
    TensorExports* tensors_;
};

} // namespace td
