#include "tests/app/stress/Hands.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QTest>
#include <QWindow>

namespace td::test {

void Hands::then(QWidget* widget, std::function<void(QWidget&)> movement) {
    movements_.emplace_back([widget = QPointer(widget), movement = std::move(movement)] {
        if (widget && widget->isVisible()) {
            movement(*widget);
        }
    });
}

void Hands::makeNextMovement() {
    const auto movement = std::move(movements_.front());
    movements_.pop_front();
    movement();
}

void Hands::moveTo(QWidget* window, QPoint place) {
    then(window, [=](QWidget& on) { QTest::mouseMove(on.windowHandle(), on.mapFromGlobal(place)); });
}

// The button comes up even if pressing it has closed the window.
void Hands::release(QWidget* window, QPoint place, Qt::MouseButton button, Qt::KeyboardModifiers held) {
    movements_.emplace_back([=, pressed = QPointer(window->windowHandle())] {
        if (QWindow* on = pressed ? pressed.data() : QGuiApplication::topLevelWindows().value(0)) {
            QTest::mouseRelease(on, button, held, on->mapFromGlobal(place));
        }
    });
}

void Hands::click(QWidget* window, QPoint place, Qt::MouseButton button, Qt::KeyboardModifiers held) {
    drag(window, {place}, button, held);
}

void Hands::doubleClick(QWidget* window, QPoint place) {
    moveTo(window, place);
    then(window,
         [=](QWidget& on) { QTest::mouseDClick(on.windowHandle(), Qt::LeftButton, {}, on.mapFromGlobal(place)); });
}

void Hands::drag(QWidget* window, const std::vector<QPoint>& path, Qt::MouseButton button, Qt::KeyboardModifiers held) {
    moveTo(window, path.front());
    then(window,
         [=](QWidget& on) { QTest::mousePress(on.windowHandle(), button, held, on.mapFromGlobal(path.front())); });
    for (std::size_t next = 1; next < path.size(); ++next) {
        moveTo(window, path[next]);
    }
    release(window, path.back(), button, held);
}

void Hands::turnWheel(QWidget* window, QPoint place, int notches, Qt::KeyboardModifiers held) {
    then(window, [=](QWidget& on) {
        QWheelEvent turn(on.mapFromGlobal(place), place, {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, held,
                         Qt::NoScrollPhase, false);
        QApplication::sendEvent(on.windowHandle(), &turn);
    });
}

void Hands::askForToolTip(QWidget* widget, QPoint place) {
    then(widget, [=](QWidget& on) {
        QHelpEvent question(QEvent::ToolTip, on.mapFromGlobal(place), place);
        QApplication::sendEvent(&on, &question);
    });
}

void Hands::dropFile(QWidget* window, QPoint place, const QString& path) {
    then(window, [=](QWidget& on) {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent entry(on.mapFromGlobal(place), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop(on.mapFromGlobal(place), Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&on, &entry);
        QApplication::sendEvent(&on, &drop);
    });
}

void Hands::press(QWidget* window, QKeyCombination keys) {
    then(window, [=](QWidget& on) { QTest::keyClick(on.windowHandle(), keys.key(), keys.keyboardModifiers()); });
}

void Hands::paste(QWidget* window, const QString& text) {
    then(window, [=](QWidget&) { QApplication::clipboard()->setText(text); });
    press(window, Qt::CTRL | Qt::Key_A);
    press(window, text.isEmpty() ? Qt::Key_Delete : Qt::CTRL | Qt::Key_V);
}

void Hands::type(QWidget* window, const QString& text) {
    for (const char letter : text.toLatin1()) {
        then(window, [=](QWidget& on) { QTest::keyClick(on.windowHandle(), letter); });
    }
}

} // namespace td::test
