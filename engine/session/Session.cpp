#include "engine/session/Session.h"

#include "engine/base/Memory.h"
#include "engine/dialects/Dialects.h"
#include "engine/dialects/pyplot/Figure.h"
#include "engine/lessons/LessonFolder.h"
#include "engine/script/binding/CallSite.h"

#include <algorithm>

namespace td {
namespace {

constexpr std::size_t mostBytesPrintedAtOnce = 20'000'000;

// A lesson's tag is followed by its folder.
const char* originTag(Origin origin) {
    switch (origin) {
    case Origin::OpenedFile:
    case Origin::Lesson: return "lesson";
    case Origin::Experiment: return "experiment";
    default: return "";
    }
}

} // namespace

Session::Session(WorkspaceListener& listener, RunControl& control)
    : listener_(listener), control_(control), interpreter_(*this) {
    dialects::install(interpreter_, *this);
}

void Session::attachControl() {
    control_.attach([this] { requestAttention(); });
    requestAttention(); // for what was asked meanwhile
}

Session::~Session() {
    control_.attach({});
}

Ref<script::Program> Session::parse(const std::string& code, Origin origin, const std::string& title) {
    Ref<script::Program> program = interpreter_.parse(code, title.empty() ? "<console>" : title);
    program->origin = originTag(origin);
    hasMetLessonCode_ |= program->origin == originTag(Origin::Lesson);
    if (origin == Origin::Lesson) {
        program->origin += interpreter_.state<LessonFolder>().path.string();
    }
    return program;
}

Session::Running::Running(Session& session, const RunPlan& plan, bool isOwnCode)
    : session_(session), stopScope_(session.control_.stopFlag(), &session.control_.secondStopFlag()),
      modeScope_(*session.mode_), interpreterScope_(session.interpreter_) {
    session.watcher_.emplace(plan, isOwnCode, session.listener_, session.runs_, session.interpreter_);
}

Session::Running::~Running() {
    session_.watcher_.reset();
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
        listener_.printed(text, stream == script::Stream::Errors);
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
    }
}

// Lessons and experiments always get the data in use. The learner's own code gets a real file of that name first,
// so that an exported script reads the data exported with it.
Tensor Session::dataSetArray(const std::string& path) {
    const bool fromLesson = isRunningCodeFrom(Origin::Lesson);
    std::error_code ignored;
    if (DataSource::offers(path) &&
        (fromLesson || isRunningCodeFrom(Origin::Experiment) || !std::filesystem::exists(path, ignored))) {
        return data_.load(path);
    }
    return {};
}

// A lesson can leave a call behind in which none of its own code takes part, such as partial(np.save, path, array).
void Session::requireOwnCall() const {
    if (hasMetLessonCode_ && !isRunningCodeFrom(Origin::Lesson) && !script::isCalledByName()) {
        throw Error("PermissionError",
                    Text("once a lesson's code has run, a function that uses files must be called by its own name."))
            .withHint(Text("Write the call out, as in np.load(path)."));
    }
}

std::filesystem::path Session::placeOfModule(const std::string& path) {
    try {
        return readablePlaceOf(path);
    } catch (const Error&) {
        return {};
    }
}

std::string Session::originOfImports() {
    for (const script::Program* program : interpreter_.runningPrograms()) {
        if (program->origin.starts_with(originTag(Origin::Lesson))) {
            return program->origin;
        }
    }
    return {};
}

std::filesystem::path Session::fileToRead(const std::string& path) {
    requireOwnCall();
    return readablePlaceOf(path);
}

std::filesystem::path Session::readablePlaceOf(const std::string& path) const {
    const std::string_view tag = originTag(Origin::Lesson);
    std::filesystem::path file = path;
    for (const script::Program* program : interpreter_.runningPrograms()) {
        if (program->origin.starts_with(tag)) {
            file = fileInLessonFolder(program->origin.substr(tag.size()), file);
        }
    }
    return file;
}

std::optional<std::filesystem::path> Session::fileToWrite(const std::string& path) {
    if (isRunningCodeFrom(Origin::Lesson)) {
        throw Error("PermissionError", Text("a lesson's code may not write files."));
    }
    requireOwnCall();
    return trials_ == 0 ? std::optional(path) : std::nullopt;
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

void Session::showFigure(pyplot::Figure figure) {
    if (trials_ == 0) {
        listener_.figureShown(std::make_shared<const pyplot::Figure>(std::move(figure)));
    }
}

bool Session::isRunningCodeFrom(Origin origin) const {
    return std::ranges::any_of(interpreter_.runningPrograms(), [&](const script::Program* program) {
        return program->origin.starts_with(originTag(origin));
    });
}

} // namespace td
