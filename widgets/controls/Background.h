#pragma once

#include "engine/base/Error.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <optional>

namespace td {

// Does file, network and drawing work away from the window's thread. A job may touch no widget, and no Tensor but its
// own. The destructor waits for the jobs, and then calls nothing more.
class Background : public QObject {
public:
    using Done = std::function<void(const std::optional<Error>& failure)>;

    // With one thread, the jobs run in the order given.
    explicit Background(int threads = 1);
    ~Background() override;

    // For jobs that run side by side and may outlast whoever began them. The application waits for them as it ends.
    static Background& shared();

    // `done` is called on this thread, with whatever the job threw. Without one, a failure is a warning from Qt.
    void run(std::function<void()> job, Done done = {});
    // Blocks until the jobs so far have ended.
    void wait() { threads_.waitForDone(); }

private:
    QThreadPool threads_;
};

} // namespace td
