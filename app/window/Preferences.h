#pragma once

#include "widgets/controls/StoredFile.h"
#include "widgets/link/WorkspaceLink.h"

namespace td {

// The settings file. It restores the dialect and the data folder by itself, and remembers each new choice of those.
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

    // What was open last. The page is kept only if it was the notebook.
    QString lastNotebook() const { return file_.value("notebook").toString(); }
    void setLastNotebook(const QString& path) { file_.setValue("notebook", path); }
    bool endedInNotebook() const { return file_.value("endedInNotebook").toBool(); }
    void setEndedInNotebook(bool didSo) { file_.setValue("endedInNotebook", didSo); }

    // Where data sets are downloaded from; empty for the public mirrors.
    QString mirror() const { return file_.value("mirror").toString(); }
    void setMirror(const QString& mirror) { file_.setValue("mirror", mirror); }

    // The teacher's; empty if there is none.
    QString lessonsFolder() const { return file_.value("lessons").toString(); }
    void noteLessonsFolder(const QString& folder) { file_.setValue("lessons", folder); }

    // As stored, so they may be empty, 0 or nonsense.
    QString language() const { return file_.value("language").toString(); }
    QString theme() const { return file_.value("theme").toString(); }
    int zoom() const { return file_.value("zoom").toInt(); }
    // The same before there is an application.
    static int zoomStoredAt(const QString& path);
    void setLanguage(const QString& language) { file_.setValue("language", language); }
    void setTheme(const QString& theme) { file_.setValue("theme", theme); }
    void setZoom(int percent) { file_.setValue("zoom", percent); }

    // As QWidget::saveGeometry and Panels::arrangement give them.
    QByteArray windowGeometry() const { return file_.value("window").toByteArray(); }
    QStringList panels() const { return file_.value("panels").toStringList(); }
    void setLayout(const QByteArray& windowGeometry, const QStringList& panels) {
        file_.setValue("window", windowGeometry);
        file_.setValue("panels", panels);
    }

signals:
    void warned(const QString& warning); // that they cannot be kept

private:
    void noteData(const DataSummary& data);

    WorkspaceLink& link_;
    StoredFile file_;
    QString folderInUse_;
    bool passesOverNextFolder_ = false;
};

} // namespace td
