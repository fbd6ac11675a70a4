#pragma once

#include "widgets/common/StoredFile.h"
#include "widgets/link/WorkspaceLink.h"

namespace td {

// Restores the dialect and the data folder that were last chosen, and remembers each new choice.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences(WorkspaceLink& link, const QString& path, QObject* parent = nullptr);

    // A folder that can no longer be read is forgotten.
    void useRememberedData(const WorkspaceLink::Failure& failure);
    void useDataWithoutRemembering(const QString& folder, const WorkspaceLink::Failure& failure);

    // The latest first.
    QStringList recentFiles() const { return file_.value("recent").toStringList(); }
    void addRecentFile(const QString& path);

    // Where data sets are downloaded from; empty for the public mirrors.
    QString mirror() const { return file_.value("mirror").toString(); }
    void setMirror(const QString& mirror) { file_.setValue("mirror", mirror); }

    // The teacher's; empty if there is none.
    QString lessonsFolder() const { return file_.value("lessons").toString(); }
    void noteLessonsFolder(const QString& folder) { file_.setValue("lessons", folder); }

private:
    void noteData(const DataSummary& data);

    WorkspaceLink& link_;
    StoredFile file_;
    QString folderInUse_;
    bool passesOverNextFolder_ = false;
};

} // namespace td
