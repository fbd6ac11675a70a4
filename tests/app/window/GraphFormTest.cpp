#include "tests/app/window/WindowFixture.h"
#include "widgets/gradients/GraphCanvas.h"
#include "widgets/tensors/ValuesGrid.h"

using namespace td;

class GraphFormTest : public QObject {
    Q_OBJECT

private slots:
    void buildsAGraphOnceAndFeedsItAgain() {
        test::WindowFixture user;
        user.useMenu("file.buildGraph");
        user.click("addStep");
        user.choose("step2.operation", "reduce_sum");
        user.settle();
        QCOMPARE(user.find<ValuesGrid>("previewGrid")->textAt({0, 0}), "15.0"); // 3 + 5 + 7
        user.click("runGraph");
        user.waitUntilIdle();
        QCOMPARE(user.textOf("shownName"), "u");
        const gradients::Graph& shown = user.window.findChild<GraphCanvas*>()->graph();
        QCOMPARE(shown.source, gradients::Graph::Source::Placeholders);
        QCOMPARE(shown.boxes.front().value.cells.at(0).toDouble(), 15.0);

        user.type("input0.values", "10 20");
        QCOMPARE(user.textOf("graphCode"), "result = session.run(u, feed_dict={x: [10.0, 20.0]})");
        user.click("runGraph");
        user.waitUntilIdle();
        QCOMPARE(shown.boxes.front().value.cells.at(0).toDouble(), 62.0);

        user.link.undo();
        user.link.undo();
        user.waitUntilIdle();
        QCOMPARE(user.textOf("runGraph"), "Build and run");
    }

    void marksTheFieldAtFault() {
        test::WindowFixture user;
        user.useMenu("file.buildGraph");
        user.type("input0.shape", "2");
        QVERIFY(user.find("input0.values")->property("invalid").toBool());
        QVERIFY(!user.find("runGraph")->isEnabled());
        user.type("input0.shape", "3");
        user.click("step0.remove");
        QVERIFY(user.find("step0.first")->property("invalid").toBool());
    }

    void drawsFromAnInitializerThatWasMade() {
        test::WindowFixture user;
        user.click("tfDialect");
        user.click("newTensor");
        user.choose("recipe", "initializer · scaled");
        user.choose("rule", "He normal");
        user.click("createTensor");
        user.waitUntilIdle();
        user.click("newTensor");
        user.choose("recipe", "draw");
        user.type("shape", "4, 5");
        QCOMPARE(user.textOf("formCode"), "b = initializer([4, 5])");
        user.click("createTensor");
        user.waitUntilIdle();
        QCOMPARE(user.variable("b")->shape, (std::vector<std::int64_t>{4, 5}));
    }
};

TENSORDESK_TEST(GraphFormTest)
#include "GraphFormTest.moc"
