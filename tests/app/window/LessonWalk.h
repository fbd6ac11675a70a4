#pragma once

#include "tests/app/window/WindowFixture.h"

#include <QPushButton>

namespace td::test {

// Presses each Run of the lesson step that is open.
inline void runShownBlocks(WindowFixture& user) {
    user.settle(); // a new step's widgets are shown by a queued call
    for (QPushButton* run : user.window.findChildren<QPushButton*>("runStep")) {
        if (run->isVisible()) {
            QTest::mouseClick(run, Qt::LeftButton);
            user.settle();
            user.waitUntilIdle();
        }
    }
}

// By its text as the lesson has it. With a `card`, only among that one's choices.
inline void pickChoice(WindowFixture& user, const QString& choice, const QWidget* card = nullptr) {
    user.settle();
    for (QPushButton* button : (card ? card : &user.window)->findChildren<QPushButton*>()) {
        if (button->isVisible() && button->property("choice") == choice) {
            QTest::mouseClick(button, Qt::LeftButton);
        }
    }
}

} // namespace td::test
