#include "app/window/document/ConsoleDraft.h"

#include "engine/io/Files.h"
#include "widgets/controls/Wording.h"

namespace td {

ConsoleDraft::ConsoleDraft(const QString& folder) : drafts_(folder, "console.py") {
    constexpr int delayMilliseconds = 500;
    delay_.setSingleShot(true);
    delay_.setInterval(delayMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &ConsoleDraft::write);
    connect(&drafts_, &Autosaves::lost, this, &ConsoleDraft::write);
}

ConsoleDraft::~ConsoleDraft() {
    if (delay_.isActive()) {
        write();
    }
}

void ConsoleDraft::start() {
    isStarted_ = true;
    delay_.start();
    lookForLeft();
    background_.run([] {},
                    [this](const std::optional<Error>&) {
                        QTimer::singleShot(Autosaves::silenceMilliseconds, Qt::PreciseTimer, this,
                                           &ConsoleDraft::lookForLeft);
                    });
}

void ConsoleDraft::set(const QString& code) {
    const QString worthKeeping = code.trimmed().isEmpty() ? QString() : code;
    if (std::exchange(code_, worthKeeping) != worthKeeping && isStarted_ && !delay_.isActive()) {
        delay_.start();
    }
}

void ConsoleDraft::lookForLeft() {
    if (hasFound_) {
        return;
    }
    const auto left = std::make_shared<std::string>();
    background_.run(
        [this, left] {
            if (const std::optional<LeftAutosave> newest = drafts_.newestLeft()) {
                drafts_.claim(newest->id);
                *left = io::readFile(toPath(drafts_.fileOf(newest->id)));
            }
        },
        [this, left](const std::optional<Error>&) { // what cannot be read now stays where it is
            hasFound_ = !left->empty() && code_.isEmpty();
            background_.run([this, isTaken = hasFound_] { drafts_.endClaim(isTaken); });
            if (hasFound_) {
                emit found(QString::fromStdString(*left));
            }
        });
}

void ConsoleDraft::write() {
    background_.run(
        [this, code = code_.toStdString()] {
            code.empty() ? drafts_.removeOwn() : io::writeFileAtomically(toPath(drafts_.ownFile()), code);
        },
        [this](const std::optional<Error>& failure) {
            if (failure && !std::exchange(hasFailed_, true)) {
                emit failed(*failure);
            }
        });
}

} // namespace td
