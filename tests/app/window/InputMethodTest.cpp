#include "tests/app/window/WindowFixture.h"

#include <QAbstractTextDocumentLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

using namespace td;

class InputMethodTest : public QObject {
    Q_OBJECT

    static void compose(QWidget* editor, const QString& unfinished, const QString& finished = {}) {
        QInputMethodEvent event(unfinished, {});
        event.setCommitString(finished);
        QApplication::sendEvent(editor, &event);
    }

    static qreal columnOf(const QTextBlock& line, qsizetype letter) {
        return line.layout()->lineAt(0).cursorToX(static_cast<int>(letter));
    }

private slots:
    void enterRunsNothingInTheMiddleOfAWord() {
        test::WindowFixture user;
        user.type("consoleInput", "a = 1 # ");
        auto* input = user.find<QPlainTextEdit>("consoleInput");
        QVERIFY(input->inputMethodQuery(Qt::ImEnabled).toBool());
        compose(input, "zhang liang");
        user.press(Qt::Key_Return);
        user.waitUntilIdle();
        QVERIFY(!user.variable("a"));
        compose(input, {}, "张量");
        user.press(Qt::Key_Return);
        user.waitUntilIdle();
        QCOMPARE(user.transcript(), ">>> a = 1 # 张量");
    }

    void theCandidatesOpenAtTheCursor() {
        test::WindowFixture user;
        user.type("consoleInput", "name = '");
        auto* input = user.find<QPlainTextEdit>("consoleInput");
        QInputMethodQueryEvent query(Qt::ImCursorRectangle);
        QApplication::sendEvent(input, &query);
        const int cursor = input->viewport()->mapTo(input, input->cursorRect().center()).x();
        QVERIFY(std::abs(query.value(Qt::ImCursorRectangle).toRectF().center().x() - cursor) < 8);
    }

    void controlSpaceIsLeftAlone() {
        test::WindowFixture user;
        user.type("consoleInput", "torch.z");
        user.press(Qt::Key_Space, Qt::ControlModifier);
        user.settle();
        QCOMPARE(user.textOf("consoleInput"), "torch.z");
    }

    void aLessonsEditorsTakeChineseAndGrowForIt() {
        test::WindowFixture user;
        user.window.openLesson("puzzles");
        user.type("answer", "# ");
        compose(user.find("answer"), "da an");
        user.press(Qt::Key_Return);
        QCOMPARE(user.textOf("check"), "Check");
        compose(user.find("answer"), {}, "答案");
        QCOMPARE(user.textOf("answer"), "# 答案");

        user.window.openLesson("2");
        user.paste("stepCode", QString("# 张量\n").repeated(8) + "a = 1");
        auto* editor = user.find<QPlainTextEdit>("stepCode");
        QTRY_COMPARE(editor->verticalScrollBar()->maximum(), 0);
    }

    void anErrorsUnderlineMeetsItsPlaceAfterChinese() {
        test::WindowFixture user;
        user.run("print('张量的形状是三乘四', missing)");
        const QTextDocument* transcript = user.find<QPlainTextEdit>("transcript")->document();
        const QTextBlock underline = transcript->find("^~").block();
        const QTextBlock source = underline.previous();
        for (const QTextBlock& line : {source, underline}) {
            transcript->documentLayout()->blockBoundingRect(line);
        }
        const qreal wanted = columnOf(source, source.text().indexOf("missing"));
        QVERIFY(std::abs(columnOf(underline, underline.text().indexOf('^')) - wanted) < 2);
    }
};

TENSORDESK_TEST(InputMethodTest)
#include "InputMethodTest.moc"
