#pragma once

#include "engine/session/cells/CellFacts.h"
#include "engine/views/cells/Freshness.h"
#include "widgets/notebook/LiveCell.h"

#include <QStringList>

namespace td {

// What is shown beside a cell's code. It lives in the LiveCell, and so outlasts the page.
struct CellInsight {
    // The latest run of the whole cell.
    struct Run {
        std::string title;
        QStringList lines;
        SubmissionId id = 0; // once it has ended
        bool changedAnything = false;
        std::vector<LineNote> notes;
        freshness::Inputs inputs;
    };

    Run run;
    std::set<int> breakpoints; // among `lines`
    QStringList lines;
};

CellInsight& insightOf(LiveCell& cell);
QStringList linesOf(const LiveCell& cell);

// Says where the lines of a text are after edits. They count from 1.
class LineMap {
public:
    LineMap(const QStringList& from, const QStringList& to);

    // 0 if it has been changed or deleted.
    int unchanged(int line) const;
    // For such a line, the one that stands in its place.
    int nearest(int line) const;

private:
    std::vector<int> places_; // negative where it is only the nearest
};

} // namespace td
