#pragma once

#include "plots/Marks.h"
#include "plots/PlotView.h"
#include "tests/app/window/PlotChecks.h"

namespace td::test {

// The window, with what a user does on the Train page.
class TrainFixture : public WindowFixture {
public:
    void waitForText(const QString& name, const QString& start) {
        waitFor([&] { return textOf(name).startsWith(start); }, start + " in " + name);
    }

    // Clicks Start, or another button that runs, and waits for the end.
    void runWith(const QString& button = "startRun") {
        choose("speed", "Full");
        click(button);
        waitUntilIdle();
        settle();
    }

    // Takes steps until the step read-out has this number.
    void stepTo(int step) {
        for (QString shown; (shown = textOf("readout0")).section(' ', 0, 0) != QString::number(step);) {
            click("stepRun");
            waitFor([&] { return textOf("readout0") != shown && link.state() == RunState::Paused; }, "a step");
        }
        settle();
    }

    // As it is drawn now.
    plots::PlotView* plot(const QString& name) {
        if (!isShown(name)) {
            window.openPage("train", name);
        }
        settle();
        QTest::qWait(1);
        return find<plots::PlotView>(name);
    }
    QPoint pixelOf(const QString& name, double x, double y) { return plot(name)->frame()->pixelOf(x, y).toPoint(); }

    // The labels of its marks, and its notes.
    QStringList wordsOn(const QString& name) {
        QStringList words;
        const auto figure = plot(name)->figure();
        for (const pyplot::Mark& mark : figure->axes[0].marks) {
            const auto* note = std::get_if<pyplot::Note>(&mark);
            words << QString::fromStdString(note ? note->text : plots::labelOf(mark)).trimmed();
        }
        return words;
    }

    static void moveMouse(QWidget* widget, QPoint place, Qt::MouseButtons held = {}) {
        QMouseEvent move(QEvent::MouseMove, place, widget->mapToGlobal(place), Qt::NoButton, held, {});
        QApplication::sendEvent(widget, &move);
    }

    static void drag(QWidget* widget, QPoint from, QPoint to) {
        QTest::mousePress(widget, Qt::LeftButton, {}, from);
        moveMouse(widget, to, Qt::LeftButton);
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
    }

    // What an expression prints.
    QString valueOf(const QString& expression) {
        run("print('<', " + expression + ", '>')");
        return transcript().section("< ", -1).section(" >", 0, 0);
    }
};

} // namespace td::test
