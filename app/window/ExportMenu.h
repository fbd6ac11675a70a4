#pragma once

#include "widgets/common/Page.h"
#include "widgets/link/WorkspaceLink.h"

#include <QMenu>

namespace td {

// Everything that can be saved now: what is on screen, each tensor, and the history as Python.
// An action's object name is the name of the file that it suggests, such as "loss.png".
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    using OnScreen = std::function<std::vector<Exportable>()>;
    ExportMenu(WorkspaceLink& link, OnScreen onScreen, QWidget* parent);

signals:
    void saved(const QString& message);

private:
    // Writes a file, and returns a note if the format lost something.
    using WorkspaceWriter = std::function<Text(Workspace& workspace, const QString& path, const QString& suffix)>;

    void rebuild();
    void addExportable(const Exportable& exportable);
    Exportable::Writer onWorkspaceThread(WorkspaceWriter write);
    Exportable tensorExport(const std::string& name);
    Exportable historyExport();

    WorkspaceLink& link_;
    OnScreen onScreen_;
    QString note_; // about the file just written
};

} // namespace td
