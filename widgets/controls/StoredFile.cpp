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
        unsaved_.emplace();
    }
}

QVariant StoredFile::value(const QString& key) const {
    return unsaved_ ? unsaved_->value(key, defaults_.value(key)) : file_.value(key, defaults_.value(key));
}

void StoredFile::setValue(const QString& key, const QVariant& value) {
    if (unsaved_) {
        unsaved_->insert(key, value);
        return;
    }
    file_.setValue("format", format_);
    file_.setValue(key, value);
}

void StoredFile::remove(const QString& key) {
    unsaved_ ? void(unsaved_->remove(key)) : file_.remove(key);
}

void StoredFile::clear() {
    unsaved_ ? unsaved_->clear() : file_.clear();
}

} // namespace td
