#include "tests/app/window/WindowFixture.h"

#include <QListWidget>
#include <QMenu>

using namespace td;

class WorkspaceListTest : public QObject {
    Q_OBJECT

    static QString listed(test::WindowFixture& user, Qt::ItemDataRole role = Qt::DisplayRole) {
        const auto* list = user.find<QListWidget>("variables");
        QStringList rows;
        for (int row = 0; row < list->count(); ++row) {
            rows << list->item(row)->data(role).toString();
        }
        return rows.join(", ");
    }

private slots:
    void modelsComeFirstAndLossesAreNoModels() {
        test::WindowFixture user;
        user.run("rate = 0.1\ncriterion = torch.nn.MSELoss()\nw = torch.ones(2)\nnet = torch.nn.Linear(2, 1)");
        QCOMPARE(listed(user), "net, w, rate, criterion");
    }

    void aScalarShowsItsValue() {
        test::WindowFixture user;
        user.run("a = torch.tensor(2 / 3)\nb = torch.tensor(1234567)\nc = torch.tensor(True)");
        QCOMPARE(listed(user, Qt::AccessibleDescriptionRole), "0.66667 · float32, 1234567 · int64, True · bool");
    }

    void theFilterKeepsNamesAndGivesWayToANewTensor() {
        test::WindowFixture user;
        user.run("a, b, c, d, e, Weight = range(6)");
        QVERIFY(!user.isShown("variableFilter"));
        user.run("weights, f = 1, 2");
        user.type("variableFilter", "wei");
        QCOMPARE(listed(user), "Weight, weights");
        user.run("x = torch.ones(2)");
        QCOMPARE(user.textOf("variableFilter"), "");
        QCOMPARE(user.find<QListWidget>("variables")->currentItem()->text(), "x");
    }

    void anExperimentsVariablesAreFoldedAwayUntilTheLearnerAssignsThem() {
        test::WindowFixture user;
        user.run("mine = 1");
        user.link.submit({"step = 2\nrate = 3\nnet = torch.nn.Linear(2, 1)", Origin::Experiment});
        user.waitUntilIdle();
        QCOMPARE(listed(user), "net, mine");
        QCOMPARE(user.textOf("foldVariables"), "Show 2 more");
        user.run("rate = 4");
        QCOMPARE(listed(user), "net, mine, rate");
        user.click("foldVariables");
        QCOMPARE(listed(user), "net, mine, step, rate");
    }

    void theMenuExportsTheSelectedTensor() {
        test::WindowFixture user;
        user.run("a = torch.tensor([[1, 2], [3, 4]])");
        user.click("editVariable");
        auto* menu = user.find<QMenu>("variableMenu");
        auto* action = menu->findChild<QAction*>("a.csv");
        QVERIFY(action);
        menu->hide();
        action->trigger();
        user.answerFileDialog(user.scratch.filePath("a.csv"));
        QTRY_COMPARE(user.contentOf(user.scratch.filePath("a.csv")), "1,2\n3,4\n");
    }
};

TENSORDESK_TEST(WorkspaceListTest)
#include "WorkspaceListTest.moc"
