#include "tests/app/window/WindowFixture.h"
#include "widgets/memory/StorageStrip.h"

#include <QImage>

using namespace td;

class MemoryViewTest : public QObject {
    Q_OBJECT

    static void open(test::WindowFixture& user, const QString& code, const QString& name) {
        user.run(code);
        user.selectVariable(name);
        user.click("memoryView");
        user.settle();
    }

private slots:
    void showsWhereTheElementsOfAViewLie() {
        test::WindowFixture user;
        open(user, "a = torch.arange(12.).reshape(3, 4); b = a.t()[1:]", "b");
        QCOMPARE(user.textOf("memoryLayout"), "Shape (3, 3) · strides (1, 4) · offset 1 · not contiguous");
        QCOMPARE(user.textOf("memorySharing"), "The storage holds 12 × float32 (48 bytes). Shared with a.");
        user.click("nextElement");
        user.settle();
        QCOMPARE(user.textOf("memoryFormula"), "b[0, 1] lies at 1 + 0×1 + 1×4 = 5");
        QVERIFY(
            user.find("elementBits")->accessibleDescription().startsWith("sign 0, exponent 10000001, mantissa 010"));

        auto* strip = user.find<StorageStrip>("storageStrip");
        QTest::mouseClick(strip, Qt::LeftButton, {}, strip->cellRect(4).center());
        user.settle();
        QCOMPARE(user.textOf("memoryFormula"), "Position 4 is not part of b.");
        QTest::keyClick(strip, Qt::Key_Left);
        user.settle();
        QCOMPARE(user.textOf("memoryIndex"), "2, 0");
    }

    void followsSharingAndStridesThroughUndo() {
        test::WindowFixture user;
        open(user, "a = torch.zeros(2, 2); n = a.numpy()", "a");
        user.run("del n; a.t_()");
        user.settle();
        QVERIFY(user.textOf("memorySharing").endsWith("No other variable shares it."));
        QVERIFY(user.textOf("memoryLayout").contains("(1, 2)"));
        user.link.undo();
        user.link.undo();
        user.settle();
        user.settle();
        QVERIFY(user.textOf("memorySharing").endsWith("Shared with n."));
        QVERIFY(user.textOf("memoryLayout").contains("(2, 1)"));
    }

    void reachesAnyElementOfAHugeTensor() {
        test::WindowFixture user;
        open(user, "a = torch.empty(60000, 784, dtype=torch.uint8)", "a");
        user.type("memoryIndex", "-1, 783");
        user.settle();
        QCOMPARE(user.textOf("memoryFormula"),
                 "a[59999, 783] lies at 0 + 59999×784 + 783×1 = 47039999, and was never written");
        user.run("a = torch.zeros(0, 3)");
        user.settle();
        QCOMPARE(user.textOf("memoryFormula"), "It has no cells.");
    }

    void exportsAsPngAndSvg() {
        test::WindowFixture user;
        open(user, "a = torch.tensor([1.5 + 2j])", "a");
        const QString png = user.exportAs("memory", "png");
        QTRY_VERIFY(!QImage(png).isNull());
        const QString svg = user.exportAs("memory", "svg");
        QTRY_VERIFY(QFile::exists(svg));
        QVERIFY(user.contentOf(svg).contains("mantissa"));
    }
};

TENSORDESK_TEST(MemoryViewTest)
#include "MemoryViewTest.moc"
