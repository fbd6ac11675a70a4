#include "engine/session/Session.h"

#include "engine/base/Memory.h"
#include "engine/dialects/Dialects.h"
#include "engine/dialects/pyplot/Figure.h"
#include "engine/script/modules/files/Paths.h"
#include "engine/session/LessonFolder.h"
#include "engine/session/cells/CellDebugger.h"

namespace td {
namespace {

constexpr std::size_t mostBytesPrintedAtOnce = 20'000'000;

} // namespace

Session::Session(WorkspaceListener& listener, RunControl& control)
    : listener_(listener), control_(control), interpreter_(*this) {
    dialects::install(interpreter_, *this);
}

void Session::attachControl() {
    control_.attach([this] {
        isCalled_ = true;
        requestAttention();
    });
    requestAttention(); // for what was asked meanwhile
}

Session::~Session() {
    control_.attach({});
}

Ref<script::Program> Session::parse(const std::string& code, Origin origin, const std::string& title) {
    Ref<script::Program> program = interpreter_.parse(code, title.empty() ? "<console>" : title);
    program->origin = rights().markFor(origin, interpreter_.state<LessonFolder>().path);
    return program;
}

Session::Running::Running(Session& session, const RunPlan& plan, bool isOwnCode)
    : session_(session), stopScope_(session.control_.stopFlag(), &session.control_.secondStopFlag()),
      modeScope_(*session.mode_), interpreterScope_(session.interpreter_) {
    session.watcher_.emplace(plan, isOwnCode, session.listener_, session.annotations_.runs, session.interpreter_);
}

Session::Running::~Running() {
    session_.watcher_.reset();
    session_.clearingWaits_ = false;
    session_.mistakes_.endRun();
}

Session::Trying::Trying(Session& session)
    : session_(session), mode_(makeRef<autograd::Mode>()), modeScope_(*mode_), interpreterScope_(session.interpreter_) {
    ++session.trials_;
}

Session::Trying::~Trying() {
    --session_.trials_;
}

void Session::write(script::Stream stream, std::string_view text) {
    if (text.size() > mostBytesPrintedAtOnce) {
        throw Error("ValueError", Text("this would print {}, and TensorDesk prints at most {} at once.",
                                       memory::describeBytes(static_cast<double>(text.size())),
                                       memory::describeBytes(mostBytesPrintedAtOnce)))
            .withHint("Print a part of it, or export it to a file.");
    }
    if (trials_ == 0) {
        audience().printed(text, stream == script::Stream::Errors);
    }
}

void Session::flush() {
    listener_.flushed();
}

void Session::attend() {
    const ops::MistakeDetector::Scope unchecked(nullptr);
    if (watcher_ && trials_ == 0) {
        watcher_->flush();
        control_.attend([this] { listener_.paused(); });
        watcher_->heedRequests();
        interpreter_.state<CellDebugger>().heedRequests();
    }
}

void Session::assigned(const script::WatchedAssignment& assignment) {
    const ops::MistakeDetector::Scope unchecked(nullptr);
    if (!watcher_ || trials_ > 0) {
        return;
    }
    if (watcher_->beginsStep(assignment)) {
        if (control_.isPaused()) { // the pause comes first, so that what is changed during it holds for this very step
            attend();
            throwIfStopped();
        }
        watcher_->keeper().beginStep(assignment.value.asInt(), interpreter_);
    } else if (watcher_->record(assignment)) {
        control_.stepTaken();
        // The learner's own code rests and is changed just here, where an export can count its steps.
        if (watcher_->watchesOwnCode()) {
            if (isCalled_ && isCalled_.exchange(false)) {
                attend();
            }
            watcher_->makeOwnChange(assignment);
        }
    }
}

// Lessons and experiments always get the data in use. The learner's own code gets a real file of that name first,
// so that an exported script reads the data exported with it.
Tensor Session::dataSetArray(const std::string& path) {
    std::error_code ignored;
    if (DataSource::offers(path) &&
        (!rights().runsOnlyOwnCode() || !std::filesystem::exists(fromWorkingFolder(path), ignored))) {
        return data_.load(path);
    }
    return {};
}

std::optional<std::string> Session::readLine(const std::string& prompt) {
    constexpr std::chrono::milliseconds waitBetweenCheckpoints(20);
    if (trials_ > 0) {
        return std::nullopt;
    }
    write(script::Stream::Output, prompt);
    auto reply = std::make_shared<std::promise<std::string>>();
    std::future<std::string> line = reply->get_future();
    listener_.lineWanted(prompt, std::exchange(reply, nullptr));
    while (line.wait_for(waitBetweenCheckpoints) != std::future_status::ready) {
        interpreter_.checkpoint();
    }
    throwIfStopped();
    try {
        std::string typed = line.get();
        listener_.lineTaken(typed);
        return typed;
    } catch (const std::future_error&) {
        return std::nullopt;
    }
}

FilePath Session::fromWorkingFolder(const FilePath& path) {
    return *interpreter_.state<script::WorkingFolder>().path / path;
}

FilePath Session::placeOfModule(const std::string& path) {
    try {
        return fromWorkingFolder(rights().moduleToRead(path));
    } catch (const Error&) {
        return {};
    }
}

std::string Session::originOfImports() {
    return rights().markOfImports();
}

FilePath Session::fileToRead(const std::string& path) {
    return fromWorkingFolder(rights().fileToRead(path));
}

std::optional<FilePath> Session::fileToWrite(const std::string& path) {
    rights().requireMayWrite();
    return trials_ == 0 ? std::optional(fromWorkingFolder(path)) : std::nullopt;
}

dialects::LabelledImages Session::loadImageSet(dialects::ImageSet set, bool training) {
    auto [split, remark] = ImageSetLoader::load(data_, set, training);
    if (!remark.empty()) {
        notice(remark);
    }
    return std::move(split);
}

void Session::offerDownload(dialects::ImageSet set) {
    if (trials_ == 0) {
        imageSets_.offerDownload(data_, set, listener_);
    }
}

void Session::notice(const Text& text) {
    if (trials_ == 0) {
        listener_.noticed(text);
    }
}

WorkspaceListener& Session::audience() {
    if (std::exchange(clearingWaits_, false)) {
        listener_.outputCleared();
    }
    return listener_;
}

void Session::clearOutput(bool waits) {
    if (trials_ == 0) {
        clearingWaits_ = true;
        if (!waits) {
            audience();
        }
    }
}

std::string Session::drawFigure(pyplot::Figure figure, const pyplot::FigureFile& file) {
    std::future<pyplot::FigureEncoder> encoder;
    if (trials_ == 0) {
        encoder = listener_.layOutFigure(std::make_shared<const pyplot::Figure>(std::move(figure)), file);
    }
    if (!encoder.valid()) {
        throw notSupported(Text("savefig() in code that is only being checked"));
    }
    while (encoder.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        interpreter_.checkpoint();
    }
    return encoder.get()();
}

void Session::showFigure(pyplot::Figure figure) {
    if (trials_ == 0) {
        audience().figureShown(std::make_shared<const pyplot::Figure>(std::move(figure)));
    }
}

} // namespace td
