#include "tests/app/window/WindowFixture.h"

using namespace td;

class MistakeNotesTest : public QObject {
    Q_OBJECT

private slots:
    void aNoteStandsBesideTheOutputUntilItIsDismissed() {
        test::WindowFixture user;
        user.run("a = torch.ones(2, 3); a.softmax(1)");
        QVERIFY(!user.isShown("mistakeNotes"));
        user.run("for i in range(9):\n    p = '<b>', a.softmax(0)");
        QCOMPARE(user.find("mistakeNotes")->findChildren<QWidget*>("mistakeNote").size(), 1);
        QCOMPARE(user.textOf("mistakeLine"), "p = '<b>', a.softmax(0)");
        QVERIFY(user.textOf("mistakeText").contains("batch axis"));
        QVERIFY(!user.transcript().contains("batch axis"));
        user.click("dismissNote");
        QVERIFY(!user.isShown("mistakeNotes"));
    }

    void aRepeatedLineReplacesItsNote() {
        test::WindowFixture user;
        for (const char* code : {"torch.zeros(1).log()", "torch.empty(2) + 1", "torch.zeros(1).log()"}) {
            user.run(code);
        }
        user.click("dismissNote");
        QVERIFY(user.isShown("mistakeNotes"));
        user.click("dismissNote");
        QVERIFY(!user.isShown("mistakeNotes"));
    }
};

TENSORDESK_TEST(MistakeNotesTest)
#include "MistakeNotesTest.moc"
