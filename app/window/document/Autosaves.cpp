#include "app/window/document/Autosaves.h"

#include "engine/io/Files.h"
#include "widgets/controls/Wording.h"

#include <QDir>
#include <QUuid>

namespace td {

Autosaves::Autosaves(QString folder) : folder_(std::move(folder)) {}

QString Autosaves::fileOf(const QString& id) const {
    return folder_ + '/' + id + "/workspace.tdw";
}

Autosaves::Held Autosaves::hold(const QString& id) const {
    auto lock = std::make_unique<QLockFile>(folder_ + '/' + id + ".lock");
    lock->setStaleLockTime(0); // stale only once its process is gone
    return {id, lock->tryLock() ? std::move(lock) : nullptr};
}

void Autosaves::remove(Held held) const {
    if (held.lock) {
        QDir(folder_ + '/' + held.id).removeRecursively();
    }
}

QString Autosaves::ownFile() {
    if (!own_.lock) {
        io::createFolder(toPath(folder_));
        QFile::setPermissions(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        own_ = hold(QUuid::createUuid().toString(QUuid::WithoutBraces));
    }
    if (!own_.lock) {
        throw Error("OSError", Text("cannot write to the folder {}.", folder_.toStdString()));
    }
    io::createFolder(toPath(folder_ + '/' + own_.id));
    return fileOf(own_.id);
}

void Autosaves::removeOwn() {
    remove(std::exchange(own_, {}));
}

std::optional<LeftAutosave> Autosaves::newestLeft() const {
    std::optional<LeftAutosave> newest;
    for (const QString& id : QDir(folder_).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        Held held = QUuid::fromString(id).isNull() ? Held() : hold(id);
        const QFileInfo file(fileOf(id));
        if (!file.exists()) {
            remove(std::move(held)); // killed before its first autosave was whole
        } else if (held.lock && (!newest || file.lastModified() > newest->time)) {
            newest = {id, file.lastModified()};
        }
    }
    return newest;
}

void Autosaves::removeLeft(const QString& id) const {
    remove(hold(id));
}

void Autosaves::claim(const QString& id) {
    Held held = hold(id);
    if (!held.lock || !QFile::exists(fileOf(id))) {
        throw Error("OSError", Text("Another window has already recovered or discarded this work."));
    }
    claimed_ = std::move(held);
}

void Autosaves::endClaim(bool wasOpened) {
    Held held = std::exchange(claimed_, {});
    if (wasOpened) {
        remove(std::exchange(own_, std::move(held)));
    }
}

} // namespace td
