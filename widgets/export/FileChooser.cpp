#include "widgets/export/FileChooser.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QFileIconProvider>

namespace td {
namespace {

// Qt would name the kinds of file in the system's language, and not in the window's.
class FileKinds final : public QFileIconProvider {
    Q_DECLARE_TR_FUNCTIONS(FileKinds)

public:
    QString type(const QFileInfo& file) const override {
        return file.isDir() ? tr("Folder") : file.suffix().isEmpty() ? tr("File") : tr("%1 file").arg(file.suffix());
    }
};

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const PathChosen& chosen) {
    auto* dialog = new QFileDialog(parent, title);
    static auto* const kinds = new FileKinds; // a dialog's thread may outlast main
    dialog->setIconProvider(kinds);
    // Qt's own catalogue has these two under other names, and so leaves them in English.
    dialog->setLabelText(QFileDialog::LookIn, QCoreApplication::translate("FileChooser", "&Look in:"));
    dialog->setLabelText(QFileDialog::FileType, QCoreApplication::translate("FileChooser", "Files of &type:"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::SingleShotConnection);
    return dialog;
}

QString nameFilterOf(const FileFormat& format) {
    return QString("%1 (%2)").arg(format.label, format.suffix.isEmpty() ? "*" : "*." + format.suffix);
}

} // namespace

void chooseFileToSave(QWidget* parent, const QString& title, const QString& fileStem, const FileFormat& format,
                      const PathChosen& chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(nameFilterOf(format));
    dialog->setDefaultSuffix(format.suffix);
    dialog->selectFile(fileStem + '.' + format.suffix);
    dialog->open();
}

void chooseFileToOpen(QWidget* parent, const QString& title, const FileFormat& format, const PathChosen& chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter(nameFilterOf(format));
    dialog->open();
}

void chooseFolder(QWidget* parent, const QString& title, const PathChosen& chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

} // namespace td
