#include "widgets/controls/Background.h"

#include "engine/session/Failures.h"
#include "widgets/controls/Wording.h"

#include <QCoreApplication>

#include <algorithm>
#include <memory>

namespace td {

Background::Background(int threads) {
    threads_.setMaxThreadCount(threads);
}

Background::~Background() {
    wait();
}

Background& Background::shared() {
    static std::unique_ptr<Background> instance;
    if (!instance) {
        instance = std::make_unique<Background>(std::max(2, QThread::idealThreadCount()));
        qAddPostRoutine([] { instance.reset(); }); // while its jobs still have the fonts
    }
    return *instance;
}

void Background::run(std::function<void()> job, Done done) {
    threads_.start([this, job = std::move(job), done = std::move(done)]() mutable {
        const std::optional<Error> failure = failureOf(job);
        if (done) {
            QMetaObject::invokeMethod(this, [done = std::move(done), failure] { done(failure); }, Qt::QueuedConnection);
        } else if (failure) {
            qWarning("%s", qUtf8Printable(wordedBriefly(*failure)));
        }
    });
}

} // namespace td
