#pragma once

#include "engine/base/Mistake.h"
#include "engine/notebook/Notebook.h"
#include "engine/session/Snapshots.h"
#include "plots/Curve.h"

#include <memory>

namespace td {

class CellFigure;
struct CellInsight;

struct CellCurve {
    std::string name;
    plots::Curve points;
};

// What a cell's latest run has left beside its outputs. None of it is in the file.
struct LatestRun {
    SubmissionId id = 0; // 0 if it has not run since the file was opened
    std::string title;   // what errors and notes call its code
    std::optional<Outcome> outcome;
    std::map<std::size_t, std::shared_ptr<CellFigure>> figures; // by the index of the output that each stands for
    std::map<int, CellCurve> curves;                            // by WatchRow::watch
    std::vector<Mistake> notes;
    bool canBeUndone = false; // it is the workspace's latest undo step
    bool wasUndone = false;
};

// A cell of the open notebook. It keeps its address while it is moved, deleted and brought back.
struct LiveCell {
    enum class State : std::uint8_t { Idle, Queued, Running };

    notebook::Cell data;
    State state = State::Idle;
    LatestRun run;
    bool showsSource = false; // a Text cell that is being edited
    std::shared_ptr<CellInsight> insight;

    bool isCode() const { return data.kind == notebook::Cell::Kind::Code; }
    bool isText() const { return data.kind == notebook::Cell::Kind::Text; }
};

using CellPtr = std::shared_ptr<LiveCell>;

} // namespace td
