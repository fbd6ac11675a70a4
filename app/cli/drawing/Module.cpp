#include "app/cli/drawing/Module.h"

#include "plots/Fonts.h"
#include "plots/Recording.h"

#include <QApplication>
#include <QLoggingCategory>

#include <clocale>

namespace {

// Never destroyed: by then, the program's exit has taken Qt's own statics apart.
QApplication* startWithoutScreen() {
    static int count = 1;
    static char name[] = "tensordesk-cli";
    static char* arguments[] = {name, nullptr};
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QLoggingCategory::setFilterRules("*.warning=false"); // Qt's remarks on a missing desktop are not the script's
    QApplication::setDesktopSettingsAware(false);
    const std::string locale = std::setlocale(LC_ALL, nullptr);
    auto* application = new QApplication(count, arguments);
    std::setlocale(LC_ALL, locale.c_str()); // Qt has put in the user's, which would change what the script prints
    td::plots::useOwnFonts();
    return application;
}

void needApplication() {
    [[maybe_unused]] static const QApplication* const application = startWithoutScreen();
}

} // namespace

extern "C" Q_DECL_EXPORT void tensordeskFindUnshown(const std::string& markdown, const td::cli::PictureReader& read,
                                                    std::vector<td::cli::Unshown>& found) {
    needApplication();
    found = td::cli::unshownIn(markdown, read);
}

extern "C" Q_DECL_EXPORT void tensordeskLayOutFigure(const std::shared_ptr<const td::pyplot::Figure>& figure,
                                                     const td::pyplot::FigureFile& file,
                                                     td::pyplot::FigureEncoder& encoder) {
    needApplication();
    encoder = td::plots::layOutForFile(figure, file);
}
