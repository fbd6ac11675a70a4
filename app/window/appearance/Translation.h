#pragma once

#include <QTranslator>

namespace td {

// Keeps the application in one language for as long as it lives. Widgets take their words when they are made.
class Translation {
public:
    // "zh_CN", or else English.
    explicit Translation(const QString& language);

    // The system's language if there is a translation into it, or else "en".
    static QString systemLanguage();

private:
    QTranslator qts_;
    QTranslator ours_;
};

} // namespace td
