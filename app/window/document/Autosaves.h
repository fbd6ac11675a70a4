#pragma once

#include "widgets/controls/Background.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QLockFile>
#include <QTimer>

#include <map>
#include <memory>
#include <mutex>
#include <vector>

namespace td {

// The autosave of a window that ended without closing.
struct LeftAutosave {
    QString id;
    QDateTime time;
};

// A folder of autosaves, which several computers may share. Each window locks a subfolder of its own. The lock of a
// window on this computer is stale once its process is gone. One on another computer shows that it lives by a pulse,
// a file that it keeps rewriting, and is stale once that has been seen to stand still. No two clocks are compared.
// All but the constructor and fileOf touch the disk, so they are for a Background's thread.
class Autosaves : public QObject {
    Q_OBJECT

public:
    static constexpr int pulseMilliseconds = 2'000;
    static constexpr int silenceMilliseconds = 10'000;

    // `fileName` is that of the file in each subfolder.
    Autosaves(QString folder, QString fileName);

    QString fileOf(const QString& id) const;

    // Makes this window's subfolder if need be. Throws an Error if it cannot.
    QString ownFile();
    void removeOwn();

    // Another computer's are found by a second call, silenceMilliseconds after the first.
    std::optional<LeftAutosave> newestLeft();
    // The newest first.
    std::vector<LeftAutosave> allLeft();
    void removeLeft(const QString& id);

    // Keeps other windows from a left autosave while it is opened. Throws an Error if one of them was quicker.
    void claim(const QString& id);
    // If it did open, it becomes this window's own.
    void endClaim(bool wasOpened);

signals:
    // This computer slept or was cut off, and another took the window for dead. Its autosave must be written again.
    void lost();

private:
    struct Held {
        QString id;
        std::unique_ptr<QLockFile> lock;
    };
    struct Watched {
        QByteArray pulse;
        QElapsedTimer sinceChange;
    };

    QString pathOf(const QString& id, const char* suffix = "") const { return folder_ + '/' + id + suffix; }
    // Its lock is null if a running window has it.
    Held hold(const QString& id);
    bool hasFallenSilent(const QString& id);
    void remove(Held held) const;
    void setBeating(bool isBeating);
    void beat();

    const QString folder_;
    const QString fileName_;
    std::mutex mutex_; // over own_, claimed_ and watched_
    Held own_;
    Held claimed_;
    std::map<QString, Watched> watched_;
    QTimer pulseTimer_;
    Background pulse_; // apart from the writing, which may take longer than the silence
};

} // namespace td
