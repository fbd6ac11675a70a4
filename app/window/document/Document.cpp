#include "app/window/document/Document.h"

#include "app/window/worker/Worker.h"
#include "engine/session/Prelude.h"
#include "engine/session/Workspace.h"
#include "widgets/controls/Wording.h"

#include <QElapsedTimer>

#include <algorithm>

namespace td {
namespace {

constexpr int autosaveDelayMilliseconds = 2'000;
constexpr int autosavePeriodOfARunMilliseconds = 60'000;
constexpr int pausePerPackingTime = 10; // so that autosaves leave nine tenths of the time to the learner's code

} // namespace

Document::Document(Worker& worker, const QString& autosaveFolder)
    : worker_(worker), autosaveFolder_(autosaveFolder), autosaves_(autosaveFolder, "workspace.tdw"),
      draft_(autosaveFolder + "/console"), notebookFile_(autosaveFolder + "/notebook") {
    autosaveTimer_.setSingleShot(true);
    connect(&autosaveTimer_, &QTimer::timeout, this, &Document::autosave);
    connect(&autosaves_, &Autosaves::lost, this, &Document::autosave);
    connect(&draft_, &ConsoleDraft::failed, this, [this](const Error& error) {
        emit warned(tr("What you type at the prompt cannot be kept until next time: %1").arg(wordedBriefly(error)));
    });
    connect(&worker, &Worker::finished, this, [this](const Submission&, const Outcome& outcome) {
        if (outcome.ending != Outcome::Ending::Failed || outcome.stepsKept > 0) {
            noteEdit();
        }
    });
    connect(&worker, &Worker::started, this, [this](const Submission& submission) {
        isUntouched_ = false;
        servesNotebook_ |= submission.origin == Origin::Cell;
    });
    connect(&worker, &Worker::edited, this, &Document::noteEdit);
    connect(&worker, &Worker::stateChanged, this, [this](RunState state) {
        if (state != RunState::Idle) {
            scheduleAutosave(state == RunState::Paused ? autosaveDelayMilliseconds : autosavePeriodOfARunMilliseconds);
        } else if (!hasEdits()) {
            autosaveTimer_.stop();
        }
    });
}

Document::~Document() {
    if (isDiscarded_ || !isChanged()) {
        forgetAutosave();
    }
}

bool Document::isChanged() const {
    return hasEdits() || worker_.state() != RunState::Idle;
}

void Document::noteEdit() {
    ++edits_;
    scheduleAutosave(autosaveDelayMilliseconds);
    emit stateChanged();
}

void Document::scheduleAutosave(int milliseconds) {
    milliseconds = static_cast<int>(
        std::clamp<qint64>(pausePerPackingTime * packingMilliseconds_, milliseconds, autosavePeriodOfARunMilliseconds));
    if (!autosaveTimer_.isActive() || autosaveTimer_.remainingTime() > milliseconds) {
        autosaveTimer_.start(milliseconds);
    }
}

void Document::autosave() {
    if (std::exchange(isAutosaving_, true)) {
        scheduleAutosave(autosaveDelayMilliseconds);
        return;
    }
    const auto file = std::make_shared<QString>();
    background_.run([this, file] { *file = autosaves_.ownFile(); },
                    [this, file](const std::optional<Error>& failure) {
                        failure ? endAutosave(failure, false) : autosaveTo(*file);
                    });
}

// The folder may go meanwhile, after a save or a recovery. The next try makes it again.
void Document::autosaveTo(const QString& file) {
    write(
        {.target = toPath(file), .isAutosave = true, .autosaveOf = path_.toStdString()},
        [file, known = known_](PackedWorkspace packed) {
            writeWorkspace(toPath(file), std::move(packed));
            known->keepBeside(file);
        },
        [this](const std::optional<Error>& failure, const std::vector<Text>&) {
            endAutosave(failure, failure && (failure->className == "KeyboardInterrupt" ||
                                             failure->className == "FileNotFoundError"));
        });
}

void Document::endAutosave(const std::optional<Error>& failure, bool triesAgain) {
    isAutosaving_ = false;
    if (!isChanged()) {
        forgetAutosave();
    } else if (triesAgain) {
        scheduleAutosave(autosaveDelayMilliseconds);
    } else if (failure && !std::exchange(hasWarnedOfAutosave_, true)) {
        emit warned(tr("Autosave has failed, so save your work yourself: %1").arg(wordedBriefly(*failure)));
    } else if (!failure) {
        hasWarnedOfAutosave_ = false;
    }
    if (worker_.state() == RunState::Running) {
        scheduleAutosave(autosavePeriodOfARunMilliseconds);
    }
}

void Document::trustStoredCode() {
    worker_.change(this, trustOpenedCode,
                   [this, epoch = epoch_] {
                       if (epoch == epoch_) {
                           untrustedCode_.reset();
                           emit trusted();
                       }
                   },
                   {});
}

void Document::forgetAutosave() {
    background_.run([this] { autosaves_.removeOwn(); });
}

void Document::write(PackingOptions options, const std::function<void(PackedWorkspace)>& store,
                     const Written& written) {
    emit gathering(options.window);
    worker_.ask(
        this, nullptr,
        [options](const Workspace& workspace) {
            QElapsedTimer clock;
            clock.start();
            auto packed = std::make_shared<PackedWorkspace>(packWorkspace(workspace, options));
            return std::pair(std::move(packed), clock.elapsed());
        },
        [this, store, written](const std::pair<std::shared_ptr<PackedWorkspace>, qint64>& timed) {
            const std::shared_ptr<PackedWorkspace>& packed = timed.first;
            packingMilliseconds_ = timed.second;
            const std::vector<Text> notes = packed->notes;
            background_.run([store, packed] { store(std::move(*packed)); },
                            [written, notes](const std::optional<Error>& failure) { written(failure, notes); });
        },
        [written](const Error& error) { written(error, {}); });
}

void Document::save(const QString& path, bool mayReplace) {
    ++savesUnderWay_;
    emit stateChanged();
    const auto wasWritten = std::make_shared<bool>(false);
    write(
        {.target = toPath(path)},
        [path, mayReplace, wasWritten, known = known_](PackedWorkspace packed) {
            *wasWritten = known->save(path, mayReplace, [&] { writeWorkspace(toPath(path), std::move(packed)); });
        },
        [this, path, wasWritten, edits = edits_, epoch = epoch_](const std::optional<Error>& failure,
                                                                 const std::vector<Text>& notes) {
            --savesUnderWay_;
            if (*wasWritten && epoch == epoch_) {
                path_ = path;
                savedEdits_ = edits;
            }
            if (!isChanged()) {
                autosaveTimer_.stop();
                forgetAutosave();
            } else if (*wasWritten) {
                scheduleAutosave(autosaveDelayMilliseconds); // the last one knows the file as it was before
            }
            emit stateChanged();
            failure ? emit failed(*failure) : *wasWritten ? emit saved(notes) : emit changedOnDisk(path);
        });
}

void Document::replace(const std::function<OpenedWorkspace(Workspace&, KnownFile&)>& fill,
                       const std::function<void(const OpenedWorkspace&)>& adopt, const Failure& failure) {
    if (worker_.state() != RunState::Idle) {
        worker_.stop();
    }
    isUntouched_ = false;
    const auto opened = std::make_shared<OpenedWorkspace>();
    const auto known = std::make_shared<KnownFile>();
    worker_.change(
        this, [fill, opened, known](Workspace& workspace) { *opened = fill(workspace, *known); },
        [this, adopt, opened, known] {
            ++epoch_;
            servesNotebook_ = false;
            packingMilliseconds_ = 0;
            known_ = known;
            savedEdits_ = edits_;
            autosaveTimer_.stop();
            untrustedCode_ = opened->untrustedCode;
            adopt(*opened);
            emit stateChanged();
            emit worker_.replaced();
            emit replaced(*opened);
        },
        failure ? failure : [this](const Error& error) { emit failed(error); });
}

void Document::startNew() {
    replace(
        [](Workspace& workspace, KnownFile&) {
            workspace.startAfresh({}, [] {});
            return OpenedWorkspace();
        },
        [this](const OpenedWorkspace&) {
            path_.clear();
            forgetAutosave();
        },
        {});
}

void Document::open(const QString& path, const Failure& failure) {
    replace(
        [path](Workspace& workspace, KnownFile& known) {
            known.note(path);
            return openWorkspace(workspace, toPath(path));
        },
        [this, path](const OpenedWorkspace&) {
            path_ = path;
            forgetAutosave();
        },
        failure);
}

} // namespace td
