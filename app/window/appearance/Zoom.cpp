#include "app/window/appearance/Zoom.h"

#include <QApplication>
#include <QLibrary>
#include <QMainWindow>
#include <QScreen>
#include <QWindow>

namespace td {
namespace {

constexpr const char* zoomProperty = "zoomPercent";
constexpr const char* scaleVariable = "QT_SCALE_FACTOR";

double scaleFor(int percent) {
    const double desktopsFactor = qEnvironmentVariable(scaleVariable).toDouble();
    return (desktopsFactor > 0 ? desktopsFactor : 1) * percent / 100;
}

// QHighDpiScaling::setGlobalFactor(double), or null. Only the scale reaches every painted view and every size in
// pixels, and no public call changes it once the application exists. This one is looked up and not linked, so that no
// build is tied to one Qt. Its name spells out its argument, so a Qt that changed it would not be called wrongly.
auto scaleSetter() {
    static const QFunctionPointer found =
        QLibrary::resolve("Qt6Gui", QT_VERSION_MAJOR, "_ZN15QHighDpiScaling15setGlobalFactorEd");
    return reinterpret_cast<void (*)(double)>(found);
}

// QWidget::destroy gives up the native window and keeps the widget, but is protected.
struct NativeWindowRelease : QWidget {
    static void of(QWidget& window) { (window.*&NativeWindowRelease::destroy)(true, true); }
};

struct WindowPlace {
    QWidget* window;
    QPoint screenCorner; // which scaling does not move
    QRect geometry;      // while it does not fill the screen
    QMargins frame;
    Qt::WindowStates state;
};

// A main window keeps its size on the glass, as a browser's does. A dialog grows with its contents.
void showAgain(const WindowPlace& place, double shrinking) {
    QWidget& window = *place.window;
    const QScreen* screen = QGuiApplication::screenAt(place.screenCorner);
    const QRect room = (screen ? screen : window.screen())->availableGeometry() - place.frame * shrinking;
    const double sizing = qobject_cast<QMainWindow*>(&window) ? shrinking : 1;
    QRect geometry({}, (place.geometry.size() * sizing).boundedTo(room.size()));
    geometry.moveCenter(place.screenCorner + (place.geometry.center() - place.screenCorner) * shrinking);
    geometry.moveTo(std::clamp(geometry.x(), room.x(), room.x() + room.width() - geometry.width()),
                    std::clamp(geometry.y(), room.y(), room.y() + room.height() - geometry.height()));
    window.setWindowState(Qt::WindowNoState);
    window.setGeometry(geometry);
    window.setWindowState(place.state);
    window.setVisible(true);
}

} // namespace

std::unique_ptr<QApplication> makeZoomedApplication(int& argumentCount, char** arguments, int percent) {
    const QByteArray desktopsFactor = qgetenv(scaleVariable);
    qputenv(scaleVariable, QByteArray::number(scaleFor(percent)));
    auto application = std::make_unique<QApplication>(argumentCount, arguments);
    // Programs that this one starts, such as a browser, keep their own size.
    desktopsFactor.isEmpty() ? qunsetenv(scaleVariable) : qputenv(scaleVariable, desktopsFactor);
    application->setProperty(zoomProperty, percent);
    return application;
}

bool canZoomWhileRunning() {
    return scaleSetter() != nullptr;
}

void zoomEverything(int percent) {
    const int before = qApp->property(zoomProperty).isValid() ? qApp->property(zoomProperty).toInt() : 100;
    if (percent == before || !canZoomWhileRunning()) {
        return;
    }
    qApp->setProperty(zoomProperty, percent);

    // Qt changes its scale only while there is no native window.
    QWidget* active = QApplication::activeWindow();
    std::vector<WindowPlace> shown;
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && (window->windowType() == Qt::Window || window->windowType() == Qt::Dialog)) {
            const bool fillsScreen = window->isMaximized() || window->isFullScreen();
            const WindowPlace place{window, window->screen()->geometry().topLeft(),
                                    fillsScreen ? window->normalGeometry() : window->geometry(),
                                    window->windowHandle()->frameMargins(), window->windowState()};
            shown.insert(window->parentWidget() ? shown.end() : shown.begin(), place);
        }
    }
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible()) {
            window->hide();
        }
    }
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->windowHandle()) {
            NativeWindowRelease::of(*window);
        }
    }
    scaleSetter()(scaleFor(percent));
    for (const WindowPlace& place : shown) {
        showAgain(place, static_cast<double>(before) / percent);
    }
    if (active) {
        active->activateWindow();
    }
}

} // namespace td
