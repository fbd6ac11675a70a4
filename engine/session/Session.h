#pragma once

#include "engine/autograd/Mode.h"
#include "engine/dialects/common/Surroundings.h"
#include "engine/ops/pointwise/Fusion.h"
#include "engine/script/host/Interpreter.h"
#include "engine/session/Annotations.h"
#include "engine/session/CodeRights.h"
#include "engine/session/DataSource.h"
#include "engine/session/ImageSetLoader.h"
#include "engine/session/RunControl.h"
#include "engine/session/mistakes/MistakeNotes.h"
#include "engine/session/runs/Watcher.h"

namespace td {

// An interpreter with the dialects installed, joined to the world outside: output, files, data, watches and controls.
// It keeps no history. The command line runs scripts on one directly, and a Workspace is built round one.
class Session final : private script::Host, private dialects::Surroundings {
public:
    Session(WorkspaceListener& listener, RunControl& control);
    ~Session() override;

    script::Interpreter& interpreter() { return interpreter_; }
    DataSource& data() { return data_; }
    Annotations& annotations() { return annotations_; }
    const autograd::Mode& mode() const { return *mode_; }
    // Only while code runs for real.
    Watcher& watcher() { return *watcher_; }
    // Until then its code answers no questions and does not pause, so a half-made workspace is never seen.
    void attachControl();

    // Parses code, and marks it and the functions it defines with what their origin may do.
    Ref<script::Program> parse(const std::string& code, Origin origin, const std::string& title);

    // While it lives, code is run for real: it can be watched, paused and stopped.
    class Running {
    public:
        // In the learner's own code, the run log's names are watched.
        Running(Session& session, const RunPlan& plan, bool isOwnCode = false);
        ~Running();

        // Reports the watched values that still lie on the GPU.
        void flush() const { session_.watcher_->flush(); }

    private:
        Session& session_;
        StopScope stopScope_;
        autograd::ModeScope modeScope_;
        script::Interpreter::Scope interpreterScope_;
        ops::MistakeDetector::Scope detectorScope_{&session_.mistakes_};
        ops::Fusing fusing_;
    };

    // While it lives, code is only tried: nothing of it is heard, saved, seen by a running tape, or kept.
    class Trying {
    public:
        explicit Trying(Session& session);
        ~Trying();

    private:
        Session& session_;
        Transaction transaction_;
        Ref<autograd::Mode> mode_;
        autograd::ModeScope modeScope_;
        script::Interpreter::Scope interpreterScope_;
        ops::MistakeDetector::Scope unchecked_{nullptr};
    };

private:
    void write(script::Stream stream, std::string_view text) override;
    void flush() override;
    void attend() override;
    void assigned(const script::WatchedAssignment& assignment) override;
    std::optional<std::string> readLine(const std::string& prompt) override;
    FilePath placeOfModule(const std::string& path) override;
    std::string originOfImports() override;

    Tensor dataSetArray(const std::string& path) override;
    FilePath fileToRead(const std::string& path) override;
    std::optional<FilePath> fileToWrite(const std::string& path) override;
    dialects::LabelledImages loadImageSet(dialects::ImageSet set, bool training) override;
    void offerDownload(dialects::ImageSet set) override;
    void notice(const Text& text) override;
    void showFigure(pyplot::Figure figure) override;
    std::string drawFigure(pyplot::Figure figure, const pyplot::FigureFile& file) override;
    void clearOutput(bool waits) override;
    bool isWatched() override { return trials_ == 0 && listener_.showsFigures(); }
    // The listener, once it has heard of a clearing that was waiting for more output.
    WorkspaceListener& audience();

    CodeRights& rights() { return CodeRights::of(interpreter_); }
    FilePath fromWorkingFolder(const FilePath& path);

    WorkspaceListener& listener_;
    RunControl& control_;
    DataSource data_;
    ImageSetLoader imageSets_;
    Annotations annotations_;
    std::optional<Watcher> watcher_; // while code runs for real
    int trials_ = 0;
    std::atomic<bool> isCalled_ = false; // the control has asked for attention since the last step
    bool clearingWaits_ = false;
    Ref<autograd::Mode> mode_ = makeRef<autograd::Mode>();
    script::Interpreter interpreter_;
    MistakeNotes mistakes_{interpreter_, listener_};
};

} // namespace td
