#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

using namespace td;

class RunControlTest : public QObject {
    Q_OBJECT

    static Submission countingForEver() {
        return {"n = 0\nwhile True:\n  try:\n    n += 1\n  except:\n    pass", Origin::Experiment, "", {{{"n"}}, 0}};
    }

private slots:
    void stopKeepsTheProgressAsOneUndoStep() {
        test::RecordingWorkspace desk;
        desk.onRow = [&] {
            if (desk.rows.back().step == 5) {
                desk.control.stop();
            }
        };
        QCOMPARE(desk.workspace.run(countingForEver()).ending, Outcome::Ending::Stopped);
        QCOMPARE(desk.workspace.variables().at(0).brief, "5");
        QVERIFY(desk.workspace.undo());
        QVERIFY(desk.workspace.variables().empty());
    }

    void stepRunsToTheNextWatchedAssignment() {
        test::RecordingWorkspace desk;
        std::vector<std::size_t> rowsAtEachPause;
        desk.onPaused = [&] {
            rowsAtEachPause.push_back(desk.rows.size());
            rowsAtEachPause.size() < 3 ? desk.control.step() : desk.control.stop();
        };
        Submission submission = countingForEver();
        submission.startsPaused = true;
        desk.workspace.run(submission);
        QCOMPARE(rowsAtEachPause, (std::vector<std::size_t>{1, 2, 3}));
    }

    void stopReachesEarlierJobsButNotLaterOnes() {
        RunControl control;
        std::vector<bool> stopped;
        const auto look = [&] { stopped.push_back(control.stopFlag()); };
        control.postChange(look);
        control.stop();
        control.postChange(look);
        control.stop();
        control.postChange(look);
        control.postChange([&] { control.close(); });
        control.serve();
        QCOMPARE(stopped, (std::vector{true, true, false}));
    }
};

TENSORDESK_TEST(RunControlTest)
#include "RunControlTest.moc"
