#include "app/window/ExportMenu.h"

#include "engine/session/CSharpExport.h"
#include "engine/session/Workspace.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/Saving.h"
#include "widgets/files/TensorExports.h"

namespace td {

ExportMenu::ExportMenu(WorkspaceLink& link, OnScreen onScreen, QWidget* parent)
    : QMenu(tr("&Export"), parent), link_(link), onScreen_(std::move(onScreen)),
      tensors_(new TensorExports(link, parent)) {
    connect(tensors_, &TensorExports::announced, this, &ExportMenu::saved);
    setObjectName("exportMenu");
    connect(this, &QMenu::aboutToShow, this, &ExportMenu::rebuild);
}

void ExportMenu::rebuild() {
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    clear();
    for (const Exportable& exportable : onScreen_()) {
        addExportable(exportable);
    }
    addSeparator();
    tensors_->addMenus(this);
    addSeparator();
    addExportable(historyExport());
}

void ExportMenu::addExportable(const Exportable& exportable) {
    const QString label = QString(exportable.label).replace('&', "&&");
    QMenu* menu = exportable.formats.size() + exportable.commands.size() > 1 ? addMenu(label) : this;
    for (const FileFormat& format : exportable.formats) {
        QAction* action = menu->addAction((menu == this ? label : format.label) + "…");
        action->setObjectName(exportable.fileStem + '.' + format.suffix);
        connect(action, &QAction::triggered, this, [this, exportable, format] {
            saveAs(parentWidget(), exportable, format,
                   [this](const QString& path) { emit saved(tr("Saved %1.").arg(path)); });
        });
    }
    if (!exportable.commands.empty()) {
        menu->addSeparator();
    }
    for (const ExportCommand& command : exportable.commands) {
        menu->addAction(command.label, this, command.run)->setObjectName(exportable.fileStem + '.' + command.name);
    }
}

Exportable ExportMenu::historyExport() {
    const auto write = [this](const QString& path, const QString& suffix, const Exportable::Done& done) {
        const auto writeThere = [path, suffix](const Workspace& workspace) {
            suffix == "cs" ? exportHistoryAsCSharp(workspace, toPath(path)) : workspace.exportHistory(toPath(path));
            return true;
        };
        link_.ask(this, nullptr, writeThere, [done](bool) { done(std::nullopt); }, done);
    };
    if (link_.language() == CodeLanguage::CSharp) {
        return {tr("History"), "history", {{tr("C# project"), "cs"}, {tr("Python script"), "py"}}, write};
    }
    return {tr("History as Python"), "history", {{tr("Python script"), "py"}}, write};
}

} // namespace td
