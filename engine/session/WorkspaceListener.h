#pragma once

#include "engine/dialects/pyplot/FigureFile.h"
#include "engine/session/Snapshots.h"

#include <future>
#include <memory>
#include <string_view>

namespace td {

class RunLog;
struct Mistake;
namespace io {
enum class DataSetKind;
}

// Hears what running code does, on the thread that runs it.
class WorkspaceListener {
public:
    virtual ~WorkspaceListener() = default;

    // A notice is what a command line would put on standard error.
    virtual void printed(std::string_view /*text*/, bool /*isNotice*/) {}
    virtual void flushed() {}
    virtual void noticed(const Text& notice) { printed(notice.worded() + '\n', true); }
    virtual void mistakeNoted(const Mistake& /*mistake*/) {}
    // A run has begun, gained a curve, been changed or ended. Its points come between these, as rows.
    virtual void runsChanged(const RunLog& /*log*/) {}
    virtual void rowRecorded(WatchRow /*row*/) {}
    virtual void figureShown(const std::shared_ptr<const pyplot::Figure>& /*figure*/) {}
    virtual bool showsFigures() const { return false; }
    // For savefig. The code waits for the answer, which may come from any thread; there is none if nothing can draw.
    virtual std::future<pyplot::FigureEncoder> layOutFigure(const std::shared_ptr<const pyplot::Figure>& /*figure*/,
                                                            const pyplot::FigureFile& /*file*/) {
        return {};
    }
    // clear_output(): the text and figures that the running code has shown so far should go.
    virtual void outputCleared() {}
    // The loss has run away, or is no longer a number (`hopeless`). The listener decides whether the run goes on.
    virtual void diverged(const Text& /*why*/, bool /*hopeless*/) {}
    // The code asks for a data set of which only the sample is at hand. It waits until every copy of `hold` is gone,
    // on any thread, and then takes the full set if that has arrived.
    virtual void downloadWanted(io::DataSetKind /*kind*/, const std::shared_ptr<void>& /*hold*/) {}
    // The code has called input(). It waits until `reply` is given a line, or every copy of it is gone, on any thread.
    virtual void lineWanted(const std::string& /*prompt*/,
                            const std::shared_ptr<std::promise<std::string>>& /*reply*/) {}
    // A terminal has shown the typed line already.
    virtual void lineTaken(const std::string& line) { printed(line + '\n', false); }
    // The run has come to rest after Pause or Step.
    virtual void paused() {}
};

} // namespace td
