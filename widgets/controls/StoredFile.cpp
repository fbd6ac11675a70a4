#include "widgets/controls/StoredFile.h"

namespace td {

StoredFile::StoredFile(const QString& path, int format, const QString& defaults)
    : file_(path, QSettings::IniFormat), format_(format) {
    if (!defaults.isEmpty()) {
        const QSettings given(defaults, QSettings::IniFormat);
        for (const QString& key : given.allKeys()) {
            defaults_[key] = given.value(key).toStringList().join(", "); // a comma in a path makes a list of it
        }
    }
    if (file_.value("format").toInt() > format) {
        qWarning("%s was written by a newer TensorDesk, and is left as it is.", qUtf8Printable(path));
        isNewer_ = true;
    }
    constexpr int delayMilliseconds = 500;
    delay_.setInterval(delayMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &StoredFile::flush);
}

StoredFile::~StoredFile() {
    blockSignals(true); // those who listen are going too
    flush();
}

QVariant StoredFile::value(const QString& key) const {
    return waiting_.value(key, isNewer_ ? defaults_.value(key) : file_.value(key, defaults_.value(key)));
}

void StoredFile::setValue(const QString& key, const QVariant& value) {
    setValueSoon(key, value);
    if (!isNewer_) {
        file_.setValue("format", format_);
        file_.setValue(key, waiting_.take(key));
    }
}

void StoredFile::setValueSoon(const QString& key, const QVariant& value) {
    waiting_[key] = value;
    flushSoon();
}

void StoredFile::remove(const QString& key) {
    waiting_.remove(key);
    isNewer_ ? void() : file_.remove(key);
    flushSoon();
}

void StoredFile::clear() {
    waiting_.clear();
    isNewer_ ? void() : file_.clear();
    flushSoon();
}

void StoredFile::flushSoon() {
    if (!delay_.isActive()) {
        delay_.start();
    }
}

void StoredFile::flush() {
    if (!delay_.isActive()) {
        return;
    }
    if (!isNewer_) {
        for (const QString& key : waiting_.keys()) {
            setValue(key, waiting_.value(key));
        }
        file_.sync();
    }
    delay_.stop();
    if ((isNewer_ || file_.status() == QSettings::AccessError) && !std::exchange(hasWarned_, true)) {
        emit warned((isNewer_ ? tr("%1 is from a newer TensorDesk, so changes to it last only until you quit.")
                              : tr("%1 cannot be written, so changes to it last only until you quit."))
                        .arg(file_.fileName()));
    }
}

} // namespace td
