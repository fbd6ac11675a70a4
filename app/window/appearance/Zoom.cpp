#include "app/window/appearance/Zoom.h"

#include <QApplication>
#include <QMainWindow>
#include <QScreen>
#include <QWindow>

// The only use of Qt's private headers. No public call changes the scale once the application exists, and only the
// scale reaches every painted view and every size in pixels.
#include <private/qhighdpiscaling_p.h>

namespace td {
namespace {

constexpr const char* zoomProperty = "zoomPercent";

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

void zoomEverything(int percent) {
    const int before = qApp->property(zoomProperty).isValid() ? qApp->property(zoomProperty).toInt() : 100;
    if (percent == before) {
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
    const double desktopsFactor = qEnvironmentVariable("QT_SCALE_FACTOR").toDouble();
    QHighDpiScaling::setGlobalFactor((desktopsFactor > 0 ? desktopsFactor : 1) * percent / 100);
    for (const WindowPlace& place : shown) {
        showAgain(place, static_cast<double>(before) / percent);
    }
    if (active) {
        active->activateWindow();
    }
}

} // namespace td
