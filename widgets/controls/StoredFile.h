#pragma once

#include <QSettings>
#include <QTimer>

namespace td {

// An INI file that carries the number of its format. A file of a newer format is neither read nor overwritten:
// values then last until the program ends.
class StoredFile : public QObject {
    Q_OBJECT

public:
    // A key that the file lacks is looked up in the INI file `defaults`, if one is named.
    StoredFile(const QString& path, int format, const QString& defaults = {});
    ~StoredFile() override;

    QVariant value(const QString& key) const;
    void setValue(const QString& key, const QVariant& value);
    // For what changes with each key that is pressed: it reaches the file within half a second.
    void setValueSoon(const QString& key, const QVariant& value);
    void remove(const QString& key);
    void clear();
    // Writes what has been set, now.
    void flush();

signals:
    void warned(const QString& warning); // once, that the values do not reach the file

private:
    void flushSoon();

    QSettings file_;
    int format_;
    QVariantMap defaults_;
    QVariantMap waiting_; // not yet handed to the file
    bool isNewer_ = false;
    bool hasWarned_ = false;
    QTimer delay_;
};

} // namespace td
