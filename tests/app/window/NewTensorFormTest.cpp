#include "tests/app/window/WindowFixture.h"
#include "widgets/tensors/ValuesGrid.h"

using namespace td;

class NewTensorFormTest : public QObject {
    Q_OBJECT

    static QString previewed(test::WindowFixture& user, std::int64_t row, std::int64_t column) {
        user.settle();
        return user.find<ValuesGrid>("previewGrid")->textAt({row, column});
    }

    static bool canCreate(test::WindowFixture& user) {
        user.settle();
        return user.find("createTensor")->isEnabled();
    }

private slots:
    void makesATensorOfPastedCells() {
        test::WindowFixture user;
        user.click("newTensor");
        user.paste("values", "1.5\t2\n3\t4\n");
        user.type("name", "prices");
        QCOMPARE(user.textOf("formCode"), "prices = torch.tensor([[1.5, 2], [3, 4]])");
        QCOMPARE(previewed(user, 1, 0), "3.0");
        QVERIFY(!user.variable("prices"));
        user.press(Qt::Key_Return);
        user.waitUntilIdle();
        QCOMPARE(user.transcript(), ">>> prices = torch.tensor([[1.5, 2], [3, 4]])");
        QCOMPARE(user.textOf("shownName"), "prices");
    }

    void followsTheDialectSwitch() {
        test::WindowFixture user;
        user.click("newTensor");
        user.choose("recipe", "eye");
        user.choose("dtype", "float64");
        user.click("trainable");
        user.click("tfDialect");
        QCOMPARE(user.textOf("formCode"), "a = tf.Variable(tf.eye(3, dtype=tf.float64))");
        user.click("createTensor");
        user.waitUntilIdle();
        QVERIFY(user.variable("a")->trainable);

        user.click("torchDialect");
        user.click("newTensor");
        user.click("trainable");
        user.choose("dtype", "default");
        user.choose("recipe", "ones_like");
        QCOMPARE(user.textOf("formCode"), "b = tf.ones_like(a)");
    }

    void thePreviewDoesNotUseUpRandomNumbers() {
        test::WindowFixture user;
        user.run("torch.manual_seed(0)");
        user.click("newTensor");
        user.choose("recipe", "rand ");
        user.type("shape", "2 x 2");
        QCOMPARE(previewed(user, 0, 0), "0.4963"); // PyTorch's first number from seed 0
        user.click("createTensor");
        user.waitUntilIdle();
        QCOMPARE(user.find<ValuesGrid>("valuesGrid")->textAt({0, 0}), "0.4963");
    }

    void saysWhatIsWrongWhileTyping() {
        test::WindowFixture user;
        user.run("a = 1");
        user.click("newTensor");
        user.type("values", "1 2\n3 x");
        QCOMPARE(user.textOf("formMessage"), "“x” is not a number.");
        QVERIFY(user.find("values")->property("invalid").toBool());
        QVERIFY(!canCreate(user));
        user.type("values", "1 2");
        QVERIFY(canCreate(user));
        user.click("trainable"); // whole numbers have no gradient, which only the engine knows
        QVERIFY(!canCreate(user));
        user.click("trainable");
        user.type("name", "a");
        QVERIFY(user.textOf("formMessage").contains("replaces"));
        QVERIFY(canCreate(user));
    }

    void aHugeSizeIsNeverTriedOut() {
        test::WindowFixture user;
        user.click("newTensor");
        user.choose("recipe", "randn");
        user.paste("shape", "5000, 5000");
        QVERIFY(user.textOf("previewNote").contains("25,000,000 cells"));
        QVERIFY(canCreate(user));
        user.paste("shape", "1000000, 1000000");
        QVERIFY(!canCreate(user));
        QVERIFY(user.textOf("formMessage").contains("TB"));
        user.press(Qt::Key_Return);
        user.click("cancelTensor");
        user.waitUntilIdle();
        QCOMPARE(user.transcript(), "");
    }
};

TENSORDESK_TEST(NewTensorFormTest)
#include "NewTensorFormTest.moc"
