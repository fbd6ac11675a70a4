#pragma once

#include <QSettings>

#include <optional>

namespace td {

// An INI file that carries the number of its format. A file of a newer format is neither read nor overwritten:
// values then last until the program ends.
class StoredFile {
public:
    StoredFile(const QString& path, int format);

    QVariant value(const QString& key) const;
    void setValue(const QString& key, const QVariant& value);
    void clear();

private:
    QSettings file_;
    int format_;
    std::optional<QVariantMap> unsaved_;
};

} // namespace td
