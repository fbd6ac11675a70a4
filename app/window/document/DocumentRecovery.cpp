#include "app/window/document/Document.h"
#include "app/window/worker/Worker.h"
#include "engine/base/Platform.h"
#include "engine/io/Files.h"
#include "engine/session/Workspace.h"
#include "widgets/controls/Wording.h"

#include <QFileInfo>
#include <QPointer>

// What one window leaves for the next, on purpose or by being killed.
namespace td {
namespace {

// It marks an autosave that was left on purpose.
QString keptMarkBeside(const QString& autosave) {
    return QFileInfo(autosave).path() + "/kept";
}

} // namespace

void Document::keepForNextStart(QObject* asker, const std::function<void(bool isKept)>& done) {
    if (!servesNotebook_ || !path_.isEmpty() || !hasEdits() || isSaving() || worker_.state() != RunState::Idle) {
        done(false);
        return;
    }
    const Written written = [this, asker = QPointer(asker), done, edits = edits_](const std::optional<Error>& failure,
                                                                                  const std::vector<Text>&) {
        asker ? done(!failure && edits == edits_) : void();
    };
    const auto file = std::make_shared<QString>();
    const auto store = [file](PackedWorkspace packed) {
        writeWorkspace(toPath(*file), std::move(packed));
        io::writeFileAtomically(toPath(keptMarkBeside(*file)), "");
    };
    background_.run([this, file] { *file = autosaves_.ownFile(); },
                    [this, file, store, written](const std::optional<Error>& failure) {
                        failure ? written(failure, {})
                                : write({.target = toPath(*file), .isAutosave = true}, store, written);
                    });
}

void Document::recover(const LeftAutosave& left) {
    const auto endClaim = [this](bool wasOpened) {
        background_.run([this, wasOpened] { autosaves_.endClaim(wasOpened); });
        findLeftAutosave(false);
    };
    const Failure fail = [this, endClaim](const Error& error) {
        endClaim(false);
        emit failed(error);
    };
    const auto fill = [file = autosaves_.fileOf(left.id)](Workspace& workspace, KnownFile& known) {
        OpenedWorkspace opened = openWorkspace(workspace, toPath(file), FileTrust::AsStored);
        known.recall(QString::fromStdString(opened.autosaveOf), file);
        return opened;
    };
    const auto wasKept = std::make_shared<bool>(false);
    const auto adopt = [this, endClaim, wasKept](const OpenedWorkspace& opened) {
        path_ = QString::fromStdString(opened.autosaveOf);
        ++edits_;
        endClaim(true);
        servesNotebook_ = *wasKept;
        if (*wasKept) {
            emit cameBack();
        }
    };
    background_.run(
        [this, wasKept, id = left.id] {
            autosaves_.claim(id);
            *wasKept =
                QFile::remove(keptMarkBeside(autosaves_.fileOf(id))); // so that one which fails to open is asked about
        },
        [=, this](const std::optional<Error>& failure) { failure ? fail(*failure) : replace(fill, adopt, fail); });
}

void Document::lookAround(const QString& settingsFolder) {
    if (std::exchange(hasLookedAround_, true)) {
        return;
    }
    const auto warnUnlessWritable = [this](const QString& folder, const QString& warning, bool isAboutAutosave) {
        const auto isWritable = std::make_shared<bool>();
        background_.run([=] { *isWritable = platform::canWriteIn(toPath(folder)); },
                        [=, this](const std::optional<Error>&) {
                            if (!*isWritable) {
                                hasWarnedOfAutosave_ |= isAboutAutosave;
                                emit warned(warning.arg(folder));
                            }
                        });
    };
    warnUnlessWritable(settingsFolder,
                       tr("%1 cannot be written to, so settings, recent files and lesson progress will not be kept."),
                       false);
    warnUnlessWritable(autosaveFolder_,
                       tr("%1 cannot be written to, so there is no autosave. Use File > Save to keep your work."),
                       true);
    findLeftAutosave(true, [this] {
        QTimer::singleShot(Autosaves::silenceMilliseconds, Qt::PreciseTimer, this, [this] { findLeftAutosave(true); });
    });
    draft_.start();
}

void Document::findLeftAutosave(bool announces, const std::function<void()>& then) {
    const auto found = std::make_shared<std::optional<LeftAutosave>>();
    const auto wasKept = std::make_shared<bool>(false);
    background_.run(
        [this, found, wasKept] {
            *found = autosaves_.newestLeft();
            *wasKept = *found && QFile::exists(keptMarkBeside(autosaves_.fileOf((*found)->id)));
        },
        [this, found, wasKept, announces, then](const std::optional<Error>&) {
            const std::optional<LeftAutosave> earlier = std::exchange(left_, *found);
            if (left_ && *wasKept) {
                announces&& isUntouched_&& worker_.state() == RunState::Idle ? recover(*left_) : void();
            } else if (left_ && announces && (!earlier || earlier->id != left_->id)) {
                emit autosaveFound();
            }
            if (then) {
                then();
            }
        });
}

void Document::discardLeftAutosave(const LeftAutosave& left) {
    left_.reset();
    background_.run([this, id = left.id] { autosaves_.removeLeft(id); });
    findLeftAutosave(true);
}

} // namespace td
