#include "widgets/files/Importer.h"

#include "engine/notebook/NotebookFiles.h"
#include "engine/session/files/ImportedFiles.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/FileChooser.h"
#include "widgets/files/ImportDialog.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QTemporaryDir>
#include <QUrl>

namespace td {
namespace {

QStringList droppedFilesOf(const QDropEvent& drop) {
    QStringList paths;
    for (const QUrl& url : drop.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

// Where the home folder is read-only, the copies last only as long as temporary files do.
FilePath folderForImportCopies() {
    const FilePath usual = files::usualCopyFolder();
    if (QDir().mkpath(toQString(usual)) && QFileInfo(toQString(usual)).isWritable()) {
        return usual;
    }
    QTemporaryDir temporary;
    temporary.setAutoRemove(false);
    return temporary.isValid() ? toPath(temporary.path()) : usual;
}

} // namespace

Importer::Importer(WorkspaceLink& link, QWidget* window) : QObject(window), link_(link), window_(window) {
    window->setAcceptDrops(true);
    qApp->installEventFilter(this); // or a text field would take a dropped file for its address
    connect(&link, &WorkspaceLink::finished, this, [this](const Submission& submission) {
        if (const QStringList notices = notices_.take(submission.id); !notices.isEmpty()) {
            emit noticed(notices.join('\n'));
        }
    });
}

void Importer::chooseFile() {
    chooseFileToOpen(window_, tr("Import a table, an array or a picture"), {tr("Any file"), {}},
                     [this](const QString& path) { importFile(path); });
}

void Importer::importFile(const QString& path) {
    waiting_ << path;
    QMetaObject::invokeMethod(this, &Importer::takeNextFile,
                              Qt::QueuedConnection); // after the drag or dialog has ended
}

void Importer::takeNextFile() {
    while (!waiting_.isEmpty() && !(dialog_ && dialog_->isVisible())) {
        const QString path = waiting_.takeFirst();
        if (notebook::formatOf(toPath(path))) {
            emit notebookFound(path);
            continue;
        }
        dialog_ = new ImportDialog(link_, path, folderForImportCopies(), window_);
        connect(dialog_, &ImportDialog::submitted, this, [this](SubmissionId id, const QStringList& notices) {
            notices_[id] = notices;
            emit imported();
        });
        connect(dialog_, &ImportDialog::workspaceFound, this, &Importer::workspaceFound);
        connect(dialog_, &QDialog::finished, this, &Importer::takeNextFile, Qt::QueuedConnection);
        dialog_->open();
    }
}

bool Importer::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) || !watched->isWidgetType() ||
        static_cast<QWidget*>(watched)->window() != window_) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList paths = droppedFilesOf(*drop);
    if (paths.isEmpty()) {
        return false;
    }
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    for (const QString& path : type == QEvent::Drop ? paths : QStringList()) {
        importFile(path);
    }
    return true;
}

} // namespace td
