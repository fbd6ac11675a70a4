#include "plots/Fonts.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>

namespace td::plots {
namespace {

// From memory, since FreeType cannot open every path. The files stay mapped until the program ends.
void addFontsIn(const QDir& folder) {
    for (const QString& name : folder.entryList(QDir::Files)) {
        auto* file = new QFile(folder.filePath(name));
        if (const uchar* bytes = file->open(QIODevice::ReadOnly) ? file->map(0, file->size()) : nullptr) {
            QFontDatabase::addApplicationFontFromData(
                QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), file->size()));
        }
    }
}

} // namespace

void useOwnFonts() {
    QFont font;
    if (const QDir carried(QApplication::applicationDirPath() + "/../share/tensordesk-fonts"); carried.exists()) {
        addFontsIn(carried);
        font.setHintingPreference(QFont::PreferVerticalHinting); // full hinting would make text wider than on Linux
    }
    font.setFamilies({"Inter", "Noto Sans CJK SC", "DejaVu Sans"});
    font.setPixelSize(13);
    QApplication::setFont(font);
}

} // namespace td::plots
