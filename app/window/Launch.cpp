#include "app/window/Launch.h"

#include "app/window/CommandLine.h"
#include "app/window/MainWindow.h"
#include "app/window/Preferences.h"
#include "app/window/appearance/Zoom.h"
#include "app/window/document/Document.h"
#include "app/window/worker/Worker.h"
#include "engine/base/Platform.h"
#include "engine/io/Files.h"
#include "plots/Rendering.h"
#include "widgets/controls/Wording.h"
#include "widgets/theme/Theme.h"

#include <QApplication>
#include <QFileInfo>

#include <cstdio>

namespace td {
namespace {

constexpr int badInputStatus = 1;
constexpr int wrongUsageStatus = 2;

void tellTerminal(const QString& message) {
    platform::tellStarter(stderr, "tensordesk: " + message.toStdString() + '\n');
}

void exitWithError(const Error& error) {
    tellTerminal(wordedBriefly(error));
    QApplication::exit(badInputStatus);
}

// Without a display Qt would abort. A screenshot needs none.
void requireDisplay(const CommandLine& wanted) {
    if (!platform::hasDisplay() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        if (wanted.screenshot.isEmpty()) {
            throw Error("OSError", "There is no display to open the window on.")
                .withHint("tensordesk-cli runs scripts and experiments without one.");
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
}

void saveScreenshot(QWidget& window, const QString& path) {
    try {
        io::writeFileAtomically(toPath(path), plots::encodedAsPng(window.grab().toImage()).toStdString());
        QApplication::exit(0);
    } catch (const Error& error) {
        exitWithError(error);
    }
}

// Questions are answered in order, and an answer may lead to another question or to a redraw. So the window is
// complete after a few rounds of waiting and asking.
void whenSettled(WorkspaceLink& link, int rounds, const std::function<void()>& action) {
    constexpr int millisecondsPerRound = 50;
    if (rounds == 0) {
        action();
        return;
    }
    QTimer::singleShot(millisecondsPerRound, &link, [&link, rounds, action] {
        link.ask(
            &link, nullptr, [](const Workspace&) { return true; },
            [&link, rounds, action](bool) { whenSettled(link, rounds - (link.state() == RunState::Idle), action); });
    });
}

void applyCommandLine(const CommandLine& wanted, Document& document, MainWindow& window) {
    if (!wanted.lesson.isEmpty()) {
        window.openLesson(wanted.lesson);
    }
    if (wanted.file.endsWith(".tdw") || (!wanted.file.isEmpty() && isWorkspaceFile(toPath(wanted.file)))) {
        document.open(QFileInfo(wanted.file).absoluteFilePath(), exitWithError);
    } else if (!wanted.file.isEmpty()) {
        document.notebookFile().open(wanted.file, exitWithError);
        window.openPage("notebook");
    }
    if (!wanted.page.isEmpty()) {
        window.openPage(wanted.page);
    }
}

int runWindow(const CommandLine& wanted, char* programName) {
    requireDisplay(wanted);
    platform::useCarriedFonts();
    const QString settingsFolder = toQString(platform::userSettingsFolder());
    const bool takesScreenshot = !wanted.screenshot.isEmpty(); // which no remembered size may change
    const int zoom =
        takesScreenshot ? 100 : Appearance::usableZoom(Preferences::zoomStoredAt(settingsFolder + "/settings.ini"));
    int argumentCount = 1;
    const auto application = makeZoomedApplication(argumentCount, &programName, zoom);
    QApplication::setApplicationName("TensorDesk");
    QApplication::setApplicationVersion(TENSORDESK_VERSION);
    QApplication::setDesktopFileName("org.tensordesk.TensorDesk");
    QApplication::setWindowIcon(theme::applicationIcon());

    Worker link;
    Document document(link, toQString(platform::userDataFolder() / "autosave"));
    MainWindow window(document, settingsFolder, {wanted.language, wanted.theme, zoom});
    if (!takesScreenshot) {
        window.restoreLayout();
    }
    if (!takesScreenshot && wanted.file.isEmpty() && wanted.lesson.isEmpty()) {
        window.comeBack();
    }
    // A workspace's data set overrules the remembered one, and --data overrules both.
    if (wanted.dataFolder.isEmpty()) {
        window.useRememberedData();
    }
    applyCommandLine(wanted, document, window);
    if (!wanted.dataFolder.isEmpty()) {
        window.useDataThisTime(wanted.dataFolder, exitWithError);
    }
    if (takesScreenshot) {
        window.resize(MainWindow::usualSize);
        whenSettled(link, 5, [&] { saveScreenshot(window, wanted.screenshot); });
    } else {
        document.lookAround(settingsFolder);
    }
    window.show();
    return QApplication::exec();
}

} // namespace

int launchWindow(int argc, char** argv) {
    QStringList arguments;
    for (const std::string& argument : platform::programArguments(argc, argv)) {
        arguments << QString::fromStdString(argument);
    }
    CommandLine wanted;
    try {
        wanted = parseCommandLine(arguments);
    } catch (const Error& error) {
        tellTerminal(wordedBriefly(error) + "\nTry tensordesk --help.");
        return wrongUsageStatus;
    }
    if (wanted.wantsHelp || wanted.wantsVersion) {
        platform::tellStarter(stdout, wanted.wantsHelp ? commandLineHelp() : "tensordesk " TENSORDESK_VERSION "\n");
        return 0;
    }
    try {
        return runWindow(wanted, argv[0]);
    } catch (const Error& error) {
        tellTerminal(wordedBriefly(error));
        return badInputStatus;
    }
}

} // namespace td
