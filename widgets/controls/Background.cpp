#include "widgets/controls/Background.h"

#include "engine/session/Failures.h"

namespace td {

Background::Background() {
    thread_.setMaxThreadCount(1);
}

Background::~Background() {
    thread_.waitForDone();
}

void Background::run(std::function<void()> job, Done done) {
    thread_.start([this, job = std::move(job), done = std::move(done)]() mutable {
        const std::optional<Error> failure = failureOf(job);
        if (done) {
            QMetaObject::invokeMethod(this, [done = std::move(done), failure] { done(failure); }, Qt::QueuedConnection);
        }
    });
}

} // namespace td
