#include "widgets/export/Saving.h"

#include "engine/session/Failures.h"
#include "widgets/controls/Confirmation.h"
#include "widgets/controls/Wording.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>

namespace td {

void reportFailedSave(QWidget* parent, const Error& error) {
    QMessageBox* box = plainMessageBox(parent, "saveFailure", wordedBriefly(error));
    box->setWindowTitle(QCoreApplication::translate("Saving", "Not exported"));
    box->setIcon(QMessageBox::Warning);
    box->setStandardButtons(QMessageBox::Ok);
    box->open();
}

void saveAs(QWidget* parent, const Exportable& exportable, const FileFormat& format, const PathChosen& saved) {
    const QString title = QCoreApplication::translate("Saving", "Export: %1").arg(exportable.label);
    // The view may go, or have nothing left to show, while the dialog is open.
    const QPointer<QWidget> window = parent->window();
    chooseFileToSave(window, title, exportable.fileStem, format, [=, view = QPointer(parent)](const QString& path) {
        const auto done = [=](const std::optional<Error>& error) {
            if (window && error) {
                reportFailedSave(window, *error);
            } else if (view && saved) {
                saved(path);
            }
        };
        if (const auto error = failureOf([&] { exportable.write(path, format.suffix, done); })) {
            done(error);
        }
    });
}

void addExportActions(QMenu* menu, QWidget* parent, const Exportable& exportable) {
    for (const FileFormat& format : exportable.formats) {
        menu->addAction(QCoreApplication::translate("Saving", "Export as %1…").arg(format.label), parent,
                        [parent, exportable, format] { saveAs(parent, exportable, format); })
            ->setObjectName(format.suffix);
    }
    for (const ExportCommand& command : exportable.commands) {
        menu->addAction(command.label, parent, command.run)->setObjectName(command.name);
    }
}

} // namespace td
