#include "app/window/ExportMenu.h"

#include "engine/io/Csv.h"
#include "engine/io/Npy.h"
#include "engine/workspace/Workspace.h"
#include "widgets/common/Saving.h"
#include "widgets/common/Wording.h"
#include "widgets/tensors/TensorView.h"

namespace td {

ExportMenu::ExportMenu(WorkspaceLink& link, OnScreen onScreen, QWidget* parent)
    : QMenu(tr("&Export"), parent), link_(link), onScreen_(std::move(onScreen)) {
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
    for (const VariableSummary& variable : link_.variables()) {
        if (hasNumberCells(variable)) {
            addExportable(tensorExport(variable.name));
        }
    }
    addSeparator();
    addExportable(historyExport());
}

void ExportMenu::addExportable(const Exportable& exportable) {
    const QString label = QString(exportable.label).replace('&', "&&");
    QMenu* menu = exportable.formats.size() > 1 ? addMenu(label) : this;
    for (const FileFormat& format : exportable.formats) {
        QAction* action = menu->addAction((menu == this ? label : format.label) + "…");
        action->setObjectName(exportable.fileStem + '.' + format.suffix);
        connect(action, &QAction::triggered, this, [this, exportable, format] {
            saveAs(parentWidget(), exportable, format, [this](const QString& path) {
                emit saved(tr("Saved %1. %2").arg(path, std::exchange(note_, {})).trimmed());
            });
        });
    }
}

Exportable::Writer ExportMenu::onWorkspaceThread(WorkspaceWriter write) {
    return [this, write = std::move(write)](const QString& path, const QString& suffix, const Exportable::Done& done) {
        link_.ask(
            this, nullptr, [write, path, suffix](Workspace& workspace) { return write(workspace, path, suffix); },
            [this, done](const Text& note) {
                note_ = worded(note);
                done(std::nullopt);
            },
            done);
    };
}

Exportable ExportMenu::tensorExport(const std::string& name) {
    const QString stem = QString::fromStdString(name);
    return {tr("Tensor %1").arg(stem),
            stem,
            {{tr("NumPy array"), "npy"}, {tr("CSV table"), "csv"}},
            onWorkspaceThread([name](Workspace& workspace, const QString& path, const QString& suffix) {
                const Tensor tensor = workspace.tensor(name);
                return suffix == "npy" ? io::writeNpy(toPath(path), tensor) : io::writeCsv(toPath(path), tensor);
            })};
}

Exportable ExportMenu::historyExport() {
    return {tr("History as Python"),
            "history",
            {{tr("Python script"), "py"}},
            onWorkspaceThread([](Workspace& workspace, const QString& path, const QString& /*suffix*/) {
                workspace.exportHistory(toPath(path));
                return Text();
            })};
}

} // namespace td
