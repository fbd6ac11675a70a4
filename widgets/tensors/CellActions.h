#pragma once

#include "engine/forms/CellCode.h"
#include "widgets/link/WorkspaceLink.h"

#include <QAction>

class QLineEdit;
class QMenu;

namespace td {

class ValuesGrid;

// Edits, copies and pastes the cells that are selected in a grid. Each change is a statement.
class CellActions : public QObject {
    Q_OBJECT

public:
    CellActions(WorkspaceLink& link, ValuesGrid* grid);

    // What the grid shows.
    void setTensor(const VariableSummary& tensor, const inspect::Plane& plane);
    void addTo(QMenu* menu);

signals:
    void sliceWanted(const QString& subscript);
    void noted(const QString& note); // may be empty
    void failed(const td::Error& error);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // The whole plane if nothing is selected.
    forms::CellBlock block() const;
    void beginEditing(const QString& start);
    void placeEditor();
    void endEditing();
    void commit();
    bool write(const QString& typed, bool isOneValue);
    void copy();

    WorkspaceLink& link_;
    ValuesGrid* grid_;
    QLineEdit* editor_;
    QList<QAction*> actions_;
    VariableSummary tensor_;
    inspect::Plane plane_;
};

} // namespace td
