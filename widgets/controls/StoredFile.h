#pragma once

#include <QSettings>

#include <optional>

namespace td {

// An INI file that carries the number of its format. A file of a newer format is neither read nor overwritten:
// values then last until the program ends.
class StoredFile {
public:
    // A key that the file lacks is looked up in the INI file `defaults`, if one is named.
    StoredFile(const QString& path, int format, const QString& defaults = {});

    QVariant value(const QString& key) const;
    void setValue(const QString& key, const QVariant& value);
    void remove(const QString& key);
    void clear();

private:
    QSettings file_;
    int format_;
    QVariantMap defaults_;
    std::optional<QVariantMap> unsaved_;
};

} // namespace td
