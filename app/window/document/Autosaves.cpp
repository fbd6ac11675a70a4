#include "app/window/document/Autosaves.h"

#include "engine/io/Files.h"
#include "widgets/controls/Wording.h"

#include <QDir>
#include <QSysInfo>
#include <QUuid>

#include <algorithm>

namespace td {
namespace {

QString newAutosaveId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

// Qt goes by the machine's id, which computers that were set up from one image have in common.
bool isOfAnotherComputer(const QLockFile& lock) {
    QString host;
    return lock.getLockInfo(nullptr, &host, nullptr) && host != QSysInfo::machineHostName();
}

} // namespace

Autosaves::Autosaves(QString folder, QString fileName) : folder_(std::move(folder)), fileName_(std::move(fileName)) {
    connect(&pulseTimer_, &QTimer::timeout, this, [this] { pulse_.run([this] { beat(); }); });
    pulseTimer_.setInterval(pulseMilliseconds);
}

QString Autosaves::fileOf(const QString& id) const {
    return pathOf(id) + '/' + fileName_;
}

Autosaves::Held Autosaves::hold(const QString& id) {
    auto lock = std::make_unique<QLockFile>(pathOf(id, ".lock"));
    lock->setStaleLockTime(0);
    // A window that is merely stopped keeps the system's lock on the file, which therefore cannot be removed.
    const bool isTaken = (!isOfAnotherComputer(*lock) && lock->tryLock()) ||
                         (hasFallenSilent(id) && lock->removeStaleLockFile() && lock->tryLock());
    return {id, isTaken ? std::move(lock) : nullptr};
}

bool Autosaves::hasFallenSilent(const QString& id) {
    QFile file(pathOf(id, ".pulse"));
    const QByteArray pulse = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    Watched& watched = watched_[id];
    if (std::exchange(watched.pulse, pulse) != pulse || !watched.sinceChange.isValid()) {
        watched.sinceChange.start();
    }
    return watched.sinceChange.elapsed() >= silenceMilliseconds;
}

// So that a window with nothing unsaved is never woken.
void Autosaves::setBeating(bool isBeating) {
    QMetaObject::invokeMethod(this, [this, isBeating] {
        if (isBeating != pulseTimer_.isActive()) {
            isBeating ? pulseTimer_.start() : pulseTimer_.stop();
        }
    });
}

// A pulse that cannot be written is not reported, because the autosave beside it fails too.
void Autosaves::beat() {
    const std::lock_guard guard(mutex_);
    if (own_.lock && !QFile::exists(pathOf(own_.id, ".lock"))) {
        own_.lock.reset();
        emit lost();
    }
    setBeating(own_.lock || claimed_.lock);
    for (const Held* held : {&own_, &claimed_}) {
        if (QFile file(pathOf(held->id, ".pulse")); held->lock && file.open(QIODevice::ReadWrite)) {
            file.write(QUuid::createUuid().toByteArray());
        }
    }
}

void Autosaves::remove(Held held) const {
    if (held.lock) {
        QDir(pathOf(held.id)).removeRecursively();
        QFile::remove(pathOf(held.id, ".pulse"));
    }
}

QString Autosaves::ownFile() {
    const std::lock_guard guard(mutex_);
    if (!own_.lock && !own_.id.isEmpty()) {
        own_ = hold(own_.id);
    }
    if (!own_.lock) {
        io::createFolder(toPath(folder_));
        QFile::setPermissions(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        own_ = hold(newAutosaveId());
    }
    if (!own_.lock) {
        throw Error("OSError", Text("cannot write to the folder {}.", folder_.toStdString()));
    }
    setBeating(true);
    io::createFolder(toPath(pathOf(own_.id)));
    return fileOf(own_.id);
}

void Autosaves::removeOwn() {
    const std::lock_guard guard(mutex_);
    remove(std::exchange(own_, {}));
}

std::optional<LeftAutosave> Autosaves::newestLeft() {
    const std::vector<LeftAutosave> all = allLeft();
    return all.empty() ? std::nullopt : std::optional(all.front());
}

std::vector<LeftAutosave> Autosaves::allLeft() {
    const std::lock_guard guard(mutex_);
    std::vector<LeftAutosave> all;
    for (const QString& id : QDir(folder_).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        Held held = QUuid::fromString(id).isNull() || id == own_.id || id == claimed_.id ? Held() : hold(id);
        const QFileInfo file(fileOf(id));
        if (!file.exists()) {
            remove(std::move(held)); // killed before its first autosave was whole
        } else if (held.lock) {
            all.push_back({id, file.lastModified()});
        }
    }
    std::ranges::sort(all, std::greater(), &LeftAutosave::time);
    return all;
}

void Autosaves::removeLeft(const QString& id) {
    const std::lock_guard guard(mutex_);
    watched_.erase(id); // a lock that it has by now is a new one
    remove(hold(id));
}

void Autosaves::claim(const QString& id) {
    const std::lock_guard guard(mutex_);
    watched_.erase(id);
    Held held = hold(id);
    if (!held.lock || !QFile::exists(fileOf(id))) {
        throw Error("OSError", Text("Another window has already recovered or discarded this work."));
    }
    claimed_ = std::move(held);
    setBeating(true);
}

// It moves to a new name, so that a window that was only asleep cannot wake up and write over it.
void Autosaves::endClaim(bool wasOpened) {
    const std::lock_guard guard(mutex_);
    Held held = std::exchange(claimed_, {});
    if (!wasOpened) {
        return;
    }
    if (Held moved = hold(newAutosaveId()); moved.lock && QDir().rename(pathOf(held.id), pathOf(moved.id))) {
        remove(std::exchange(held, std::move(moved)));
    }
    remove(std::exchange(own_, std::move(held)));
}

} // namespace td
