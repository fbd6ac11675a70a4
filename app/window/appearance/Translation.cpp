#include "app/window/appearance/Translation.h"

#include "engine/base/Platform.h"
#include "widgets/controls/Wording.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace td {

Translation::Translation(const QString& language) {
    if (language != "zh_CN") {
        return;
    }
    if (qts_.load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qts_);
    }
    const QString folder = toQString(platform::resourceFolder() / "translations");
    if (ours_.load(language, folder)) {
        QCoreApplication::installTranslator(&ours_);
    } else {
        qWarning("Cannot read %s/%s.qm, so the window stays in English.", qUtf8Printable(folder),
                 qUtf8Printable(language));
    }
}

QString Translation::systemLanguage() {
    return QLocale().uiLanguages().value(0).startsWith("zh") ? "zh_CN" : "en";
}

} // namespace td
