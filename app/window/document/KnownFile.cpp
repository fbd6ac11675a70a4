#include "app/window/document/KnownFile.h"

#include "engine/io/Files.h"
#include "widgets/controls/Wording.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QLockFile>

#include <algorithm>
#include <utility>

namespace td {
namespace {

// A zip archive ends with the checksums of all its entries, so its end stands for the whole. A time would not do:
// network folders round it, and set it late.
QByteArray versionOfFile(const QString& path) {
    constexpr qint64 bytesOfTheEnd = 4'000'000;
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (file.open(QIODevice::ReadOnly) &&
        file.seek(file.peek(2) == "PK" ? std::max<qint64>(0, file.size() - bytesOfTheEnd) : 0)) {
        hash.addData(&file);
    }
    return hash.result().toHex();
}

QString versionFileBeside(const QString& autosave) {
    return QFileInfo(autosave).path() + "/file-version";
}

} // namespace

void KnownFile::note(const QString& path) {
    path_ = path;
    version_ = versionOfFile(path);
}

bool KnownFile::save(const QString& path, bool mayReplace, const std::function<void()>& write) {
    constexpr int patientMilliseconds = 40'000; // a lock that another computer has left goes stale in 30 seconds
    const QFileInfo target(QFile::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    QLockFile turn(target.path() + "/." + target.fileName() + ".lock");
    if (!turn.tryLock(patientMilliseconds) && turn.error() == QLockFile::LockFailedError) {
        throw Error("OSError", Text("Another window is still saving {}. Try again.", path.toStdString()));
    }
    if (!mayReplace && target.isFile() && target == QFileInfo(path_) && versionOfFile(path) != version_) {
        return false;
    }
    write();
    note(path);
    return true;
}

bool KnownFile::findsNewVersion() {
    const QByteArray version = QFileInfo(path_).isFile() ? versionOfFile(path_) : version_;
    return std::exchange(found_, version) != version && version != version_;
}

void KnownFile::keepBeside(const QString& autosave) const {
    if (!version_.isEmpty()) {
        io::writeFileAtomically(toPath(versionFileBeside(autosave)), version_.toStdString());
    }
}

void KnownFile::recall(const QString& path, const QString& autosave) {
    QFile kept(versionFileBeside(autosave));
    path_ = path;
    version_ = kept.open(QIODevice::ReadOnly) ? kept.readAll() : QByteArray();
}

} // namespace td
