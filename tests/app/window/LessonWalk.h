#pragma once

#include "tests/app/window/WindowFixture.h"

#include <QEventLoop>
#include <QPushButton>

namespace td::test {

// As settle, but it goes on the moment that each answer comes. A walk would otherwise spend most of its time asleep.
inline void settleBriskly(WindowFixture& user) {
    for (int round = 0; round < 3; ++round) {
        QEventLoop waiting;
        const auto wake = [&](const auto&) { waiting.quit(); };
        user.link.ask(&user.window, nullptr, [](const Workspace&) { return true; }, wake, wake);
        waiting.exec();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

inline void finishBriskly(WindowFixture& user) {
    settleBriskly(user);
    if (user.link.state() != RunState::Idle) {
        user.waitUntilIdle();
    }
}

// Presses each Run of the lesson step that is open.
inline void runShownBlocks(WindowFixture& user) {
    finishBriskly(user); // a new step's widgets are shown by a queued call
    for (QPushButton* run : user.window.findChildren<QPushButton*>("runStep")) {
        if (run->isVisible()) {
            QTest::mouseClick(run, Qt::LeftButton);
            finishBriskly(user);
        }
    }
}

// By its text as the lesson has it. With a `card`, only among that one's choices.
inline void pickChoice(WindowFixture& user, const QString& choice, const QWidget* card = nullptr) {
    settleBriskly(user);
    for (QPushButton* button : (card ? card : &user.window)->findChildren<QPushButton*>()) {
        if (button->isVisible() && button->property("choice") == choice) {
            QTest::mouseClick(button, Qt::LeftButton);
        }
    }
}

} // namespace td::test
