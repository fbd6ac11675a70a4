#include "widgets/common/Saving.h"

#include "widgets/common/Wording.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPointer>

namespace td {
namespace {

void reportFailedSave(QWidget* parent, const Error& error) {
    auto* box = new QMessageBox(QMessageBox::Warning, QCoreApplication::translate("Saving", "Not exported"), {},
                                QMessageBox::Ok, parent);
    box->setObjectName("saveFailure");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(wordedBriefly(error));
    box->open();
}

} // namespace

void saveAs(QWidget* parent, const Exportable& exportable, const FileFormat& format, const PathChosen& saved) {
    const QString title = QCoreApplication::translate("Saving", "Export: %1").arg(exportable.label);
    chooseFileToSave(parent, title, exportable.fileStem, format, [=, owner = QPointer(parent)](const QString& path) {
        exportable.write(path, format.suffix, [=](const std::optional<Error>& error) {
            if (owner && error) {
                reportFailedSave(owner, *error);
            } else if (owner && saved) {
                saved(path);
            }
        });
    });
}

} // namespace td
