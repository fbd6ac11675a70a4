#pragma once

#include "engine/script/host/Probe.h"
#include "engine/session/cells/CellFacts.h"

namespace td {

class RunControl;
namespace script {
class LineObserver;
}

// An Interpreter's state: follows cells while they run, for their notes, breakpoints, steps and failures.
class CellDebugger final : public Counted, private script::Probe {
public:
    // While it lives, `program` runs as a cell.
    class Following {
    public:
        Following(script::Interpreter& interpreter, script::Program& program, DebugRequests& requests,
                  RunControl& control);
        ~Following();
        Following(const Following&) = delete;
        Following& operator=(const Following&) = delete;

    private:
        CellDebugger& debugger_;
    };

    // After the requests may have changed.
    void heedRequests();
    // After each submission, with its error, and after an undo.
    void keepFailureOnlyOf(const std::optional<Error>& error);

    CellFacts facts() const;
    // Of the paused call, or of the failed one if that was asked for.
    const script::NamedValues& shownLocals() const;
    // For a question: makes those locals globals, until its transaction is thrown away.
    static void bindShownLocals(script::Interpreter& interpreter);

    script::LineObserver* tracer = nullptr; // hears the statements that are stepped

private:
    struct Cell {
        Ref<script::Program> program;
        std::vector<const script::Note*> notes;
        std::vector<std::uint32_t> breakpoints; // where their statements begin
    };
    struct Call {
        CallPlace place;
        script::NamedValues locals;
    };

    script::Flow execute(const script::Statement& statement, script::Frame& frame) override;
    void failing(const script::Frame& frame, const SourcePlace& place) override;
    void pauseAt(const script::Statement& statement, const script::Frame& frame);
    static Call callOf(const script::Frame& frame, int line);

    std::map<const script::Program*, Cell> cells_;
    const script::Program* latest_ = nullptr;
    DebugRequests* requests_ = nullptr;
    RunControl* control_ = nullptr;
    script::Runtime* runtime_ = nullptr; // while a cell runs
    std::map<std::string, std::set<int>> heededBreakpoints_;
    int deepestPause_ = 0; // the next statement in a frame this deep or less pauses
    std::vector<std::string> justAssigned_;
    int justAssignedAt_ = 0; // the depth of that frame
    std::optional<Call> paused_;
    std::optional<Call> failed_;
};

} // namespace td
