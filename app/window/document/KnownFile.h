#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

namespace td {

// A file as this window last read or wrote it, so that a save never replaces what it has not seen.
// All of this touches the disk, so it is not for the window's thread.
class KnownFile {
public:
    // Just before the file is read.
    void note(const QString& path);
    // Calls `write`, while no other window saves to the path. Returns false instead if the path is the known file's
    // and holds something else now, unless it `mayReplace` that.
    bool save(const QString& path, bool mayReplace, const std::function<void()>& write);

    // Whether it now holds something else, which no earlier call has found there.
    bool findsNewVersion();

    // An autosave carries the knowledge on to the window that recovers it. Without any, that window has to ask.
    void keepBeside(const QString& autosave) const;
    void recall(const QString& path, const QString& autosave);

private:
    QString path_;
    QByteArray version_;
    QByteArray found_;
};

} // namespace td
