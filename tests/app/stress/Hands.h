#pragma once

#include <QPoint>
#include <QPointer>
#include <QWidget>

#include <deque>
#include <functional>

namespace td::test {

// Mouse and keyboard. Input enters through the window, as the system's does, so dialogs block it, pop-ups grab it and
// shortcuts see it. Each movement waits in a queue for its own turn of the event loop: answers may arrive, and
// widgets go, in the middle of a drag. Places are on the screen.
class Hands {
public:
    void moveTo(QWidget* window, QPoint place);
    void click(QWidget* window, QPoint place, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers held = {});
    void doubleClick(QWidget* window, QPoint place);
    void drag(QWidget* window, const std::vector<QPoint>& path, Qt::MouseButton button, Qt::KeyboardModifiers held);
    void turnWheel(QWidget* window, QPoint place, int notches, Qt::KeyboardModifiers held);
    void askForToolTip(QWidget* widget, QPoint place);
    void dropFile(QWidget* window, QPoint place, const QString& path);
    void press(QWidget* window, QKeyCombination keys);
    // In place of what the field with the focus holds.
    void paste(QWidget* window, const QString& text);
    void type(QWidget* window, const QString& text);
    // `movement` is left out if the widget has gone or is hidden by then.
    void then(QWidget* widget, std::function<void(QWidget&)> movement);

    bool areBusy() const { return !movements_.empty(); }
    // It may not return until later movements have closed a menu or a dialog.
    void makeNextMovement();

private:
    void release(QWidget* window, QPoint place, Qt::MouseButton button, Qt::KeyboardModifiers held);

    std::deque<std::function<void()>> movements_;
};

} // namespace td::test
