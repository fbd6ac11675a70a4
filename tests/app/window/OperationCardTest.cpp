#include "tests/app/window/GridChecks.h"

#include <QTreeWidget>

using namespace td;

class OperationCardTest : public QObject {
    Q_OBJECT

    static void pick(test::WindowFixture& user, const QString& search) {
        user.settle();
        user.click("operation");
        QTest::keyClicks(user.find("operationSearch"), search);
        QTest::keyClick(user.find("operationSearch"), Qt::Key_Return);
        user.settle();
    }

    static QString code(test::WindowFixture& user) {
        user.settle();
        return user.textOf("operationCode");
    }

    static void apply(test::WindowFixture& user) {
        user.settle();
        user.click("applyOperation");
        user.waitUntilIdle();
    }

private slots:
    void previewsAndAppliesWithoutTyping() {
        test::WindowFixture user;
        user.run("b = torch.arange(2)\na = torch.tensor([[10], [20]])");
        QCOMPARE(code(user), "c = a + b");
        QCOMPARE(user.textOf("operationHelp"), "Adds cell by cell.");
        QCOMPARE(user.textOf("resultCaption"), "Preview: 2 × 2 · int64");
        QCOMPARE(user.find("resultPreview")->accessibleDescription(), "10\t11\n20\t21\n");
        QVERIFY(!user.variable("c"));
        apply(user);
        QVERIFY(user.transcript().endsWith(">>> c = a + b"));
        QCOMPARE(test::shownCells(user), "10 11|20 21");
        pick(user, "sum");
        user.click("field-keepdim");
        QCOMPARE(code(user), "d = c.sum(dim=1, keepdim=True)");
    }

    void searchesByFamilySymbolHelpAndEitherDialect() {
        test::WindowFixture user;
        user.run("t = tf.ones([2, 2])");
        for (const auto& [search, written] : {std::pair{"@", "a = t @ tf.transpose(t)"},
                                              {"reduce_mean", "a = tf.reduce_mean(t, axis=1)"},
                                              {"unsqueeze", "a = tf.expand_dims(t, axis=0)"},
                                              {"running sum", "a = tf.cumsum(t, axis=1)"}}) {
            pick(user, search);
            QCOMPARE(code(user), written);
        }
        user.click("operation");
        QTest::keyClicks(user.find("operationSearch"), "pool");
        const auto* list = user.find<QTreeWidget>("operationList");
        QCOMPARE(list->currentItem()->parent()->text(0), "Sliding windows");
        QVERIFY(list->topLevelItem(0)->isHidden());
    }

    void saysWhyItCannotWork() {
        test::WindowFixture user;
        user.run("b = torch.ones(2)\na = torch.ones(2, 3)");
        user.choose("field-other", "b");
        user.settle();
        QVERIFY2(user.textOf("operationHelp").contains("3 meets 2"), qPrintable(user.textOf("operationHelp")));
        QVERIFY(!user.find("applyOperation")->isEnabled());
        user.type("resultName", "half");
        user.type("field-other", "-0.5\n");
        QTRY_VERIFY(user.variable("half"));
        QVERIFY(user.transcript().endsWith(">>> half = a + -0.5"));
    }

    void opensTheMembersOfAResult() {
        test::WindowFixture user;
        user.run("a = torch.tensor([3, 1, 2])");
        pick(user, "sort");
        apply(user);
        user.selectVariable("b.indices");
        QCOMPARE(test::shownCells(user), "1 2 0");
        pick(user, "neg");
        QCOMPARE(code(user), "c = -b.indices");
        user.useMenu("edit.undo");
        user.settle();
        QCOMPARE(user.textOf("shownName"), "a");

        user.run("parts = [a.numpy(), tf.split(tf.range(4), 2)]");
        user.selectVariable("parts");
        user.selectVariable("parts[0]");
        QCOMPARE(test::shownCells(user), "3 1 2");
        user.selectVariable("parts[1]");
        user.selectVariable("parts[1][1]");
        QCOMPARE(test::shownCells(user), "2 3");
    }

    void draggingMakesASlice() {
        test::WindowFixture user;
        user.run("a = torch.arange(24).reshape(2, 3, 4)");
        user.type("index0", "1");
        test::dragOverCells(user, {2, 2}, {0, 1});
        QCOMPARE(code(user), "b = a[1, :, 1:3]");
        apply(user);
        QCOMPARE(test::shownCells(user), "13 14|17 18|21 22");
        test::dragOverCells(user, {0, 0}, {0, 0});
        user.press(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(code(user), "c = b[0:2, 0:1]");
    }

    void fitsBesideALesson() {
        test::WindowFixture user;
        user.window.openLesson("2");
        user.run("a = torch.rand(2, 3, 6, 6)");
        user.openPage("tensors");
        user.click("showOperation");
        pick(user, "conv2d");
        QCOMPARE(user.window.size(), QSize(1280, 720));
        for (const char* name : {"field-groups", "applyOperation", "valuesGrid", "maximumFact", "consoleInput"}) {
            const QWidget* widget = user.find(name);
            QVERIFY2(widget->visibleRegion().boundingRect() == widget->rect(), name);
        }
        QVERIFY(user.find("valuesGrid")->height() >= 70);
    }
};

TENSORDESK_TEST(OperationCardTest)
#include "OperationCardTest.moc"
