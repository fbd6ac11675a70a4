#pragma once

#include "engine/session/Snapshots.h"
#include "widgets/link/WorkspaceLink.h"

#include <QHash>
#include <QPointer>

namespace td {

class ImportDialog;

// Takes in the files that are chosen for import or dropped anywhere on the window, one after another.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(WorkspaceLink& link, QWidget* window);

    void chooseFile();
    void importFile(const QString& path);

signals:
    void imported();
    // What the import changed, such as text into codes. It comes after the statement has run.
    void noticed(const QString& notices);
    // These are opened, not imported.
    void notebookFound(const QString& path);
    void workspaceFound(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeNextFile();

    WorkspaceLink& link_;
    QWidget* window_;
    QStringList waiting_;
    QHash<SubmissionId, QStringList> notices_;
    QPointer<ImportDialog> dialog_;
};

} // namespace td
