#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QString>

#include <memory>
#include <optional>

namespace td {

// The autosave of a window that ended without closing.
struct LeftAutosave {
    QString id;
    QDateTime time;
};

// The folder of autosaves. Each window locks a subfolder of its own, so one whose lock is stale was left by a kill.
// All of this touches the disk, so it is for a Background's thread.
class Autosaves {
public:
    explicit Autosaves(QString folder);

    QString fileOf(const QString& id) const;

    // Makes this window's subfolder if need be. Throws an Error if it cannot.
    QString ownFile();
    void removeOwn();

    std::optional<LeftAutosave> newestLeft() const;
    void removeLeft(const QString& id) const;

    // Keeps other windows from a left autosave while it is opened. Throws an Error if one of them was quicker.
    void claim(const QString& id);
    // If it did open, it becomes this window's own.
    void endClaim(bool wasOpened);

private:
    struct Held {
        QString id;
        std::unique_ptr<QLockFile> lock;
    };

    // Its lock is null if a running window has it.
    Held hold(const QString& id) const;
    void remove(Held held) const;

    const QString folder_;
    Held own_;
    Held claimed_;
};

} // namespace td
