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

private:
    void noteData(const DataSummary& data);

    WorkspaceLink& link_;
    StoredFile file_;
    QString folderInUse_;
    bool passesOverNextFolder_ = false;
};

} // namespace td
