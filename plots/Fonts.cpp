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
    addFontsIn(QApplication::applicationDirPath() + "/../share/tensordesk-fonts");
    QFont font;
    font.setFamilies({"Inter", "Noto Sans CJK SC", "DejaVu Sans"});
    font.setPixelSize(13);
    QApplication::setFont(font); // also in place of the system's fonts for menus and tips
}

} // namespace td::plots
