#pragma once

#include "engine/base/ErrorWording.h"
#include "engine/base/Mistake.h"
#include "engine/session/RunControl.h"
#include "engine/session/Workspace.h"
#include "engine/session/WorkspaceListener.h"

#include <QString>

namespace td::test {

struct NoteTaker final : WorkspaceListener {
    void mistakeNoted(const Mistake& mistake) override { notes.push_back(mistake); }

    // The notes as "LINE: message", or the error.
    QString run(const Submission& submission) {
        notes.clear();
        const Outcome outcome = workspace.run(submission);
        std::string said = outcome.error ? wordError(*outcome.error) : "";
        for (const Mistake& note : notes) {
            said += fmt::format("{}: {}\n", note.place.line, note.message.worded());
        }
        return QString::fromStdString(said);
    }

    std::vector<Mistake> notes;
    RunControl control;
    Workspace workspace{*this, control};
};

} // namespace td::test
