#pragma once

#include "engine/session/RunControl.h"
#include "engine/session/Workspace.h"
#include "engine/session/WorkspaceListener.h"

#include <utility>

namespace td::test {

// A workspace on the test's own thread, and all that it reports.
class RecordingWorkspace final : public WorkspaceListener {
public:
    Outcome type(const std::string& code) { return workspace.run({code}); }

    // What the code prints, or its error's class.
    std::string show(const std::string& code) {
        output.clear();
        const Outcome outcome = type(code);
        return outcome.error ? outcome.error->className : output;
    }

    void printed(std::string_view text, bool isNotice) override { (isNotice ? notices : output) += text; }
    void diverged(const Text& why, bool /*hopeless*/) override { divergences.push_back(why.worded()); }
    void figureShown(const std::shared_ptr<const pyplot::Figure>& /*figure*/) override { ++figuresShown; }
    void paused() override { onPaused(); }
    void rowRecorded(WatchRow row) override {
        rows.push_back(std::move(row));
        onRow();
    }

    std::string output;
    std::string notices;
    int figuresShown = 0;
    std::vector<WatchRow> rows;
    std::vector<std::string> divergences;
    std::function<void()> onRow = [] {};
    std::function<void()> onPaused = [] {};
    RunControl control;
    Workspace workspace{*this, control};
};

} // namespace td::test
