#pragma once

#include "engine/base/Error.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <optional>

namespace td {

// Does file and network work away from the window's thread, one job after another. A job may touch no widget and no
// Tensor. The destructor waits for the jobs, and then calls nothing more.
class Background : public QObject {
public:
    using Done = std::function<void(const std::optional<Error>& failure)>;

    Background();
    ~Background() override;

    // `done` is called on this thread.
    void run(std::function<void()> job, Done done = {});
    // Blocks until the jobs so far have ended.
    void wait() { thread_.waitForDone(); }

private:
    QThreadPool thread_;
};

} // namespace td
