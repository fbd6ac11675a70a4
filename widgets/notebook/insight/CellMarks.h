#pragma once

#include "widgets/notebook/insight/CellInsight.h"

#include <QObject>

namespace td {

class CellList;
class CellRunner;
class CellView;
class OpenNotebook;
class WorkspaceLink;

// Puts shapes and numbers beside the lines, says which cells are out of date, and rewinds.
class CellMarks : public QObject {
    Q_OBJECT

public:
    CellMarks(WorkspaceLink& link, OpenNotebook& notebook, CellList& list, CellRunner& runner);

    // To the state before the cell's latest run.
    void rewindTo(const CellPtr& cell);
    void takeNotes(const CellFacts& facts);

signals:
    void refused(const QString& why);
    void rewound();
    void refreshed(const td::CellFacts& facts);

private:
    // `ran` is the cell whose whole run has just ended, if any.
    void refresh(const CellPtr& ran = {});
    void noteInputs(const CellPtr& ran, const std::vector<std::string>& inputs, const freshness::Marks& now);
    void markAll();
    void mark(CellView& view) const;
    QString warningFor(const CellInsight::Run& run) const;

    WorkspaceLink& link_;
    OpenNotebook& notebook_;
    CellList& list_;
    bool runsWholeCell_ = false;
    freshness::Marks marks_;
    std::set<SubmissionId> undone_;
};

} // namespace td
