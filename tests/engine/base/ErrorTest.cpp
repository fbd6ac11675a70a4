#include "engine/base/ErrorWording.h"
#include "engine/base/Memory.h"
#include "tests/support/TestProgram.h"

using namespace td;

class ErrorTest : public QObject {
    Q_OBJECT

private slots:
    void namesOperandsAndUnderlinesTheExpression() {
        Error error = Error("RuntimeError", Text("cannot add $1 ({}) and $2 ({}).", "2 x 3", 2))
                          .withOperands({{"", "2 x 3", "float32"}, {"", "2", "float32"}})
                          .withHint("Try $2.unsqueeze(1)");
        error.nameOperands({{"b", "2", "int64"}, {"a", "2 x 3", "float32"}});
        error.trace.push_back({"sum.py", "", 3, "    c = a + b", 8, 13});
        QCOMPARE(wordError(error), "RuntimeError: cannot add a (2 x 3) and b (2).\n"
                                   "  c = a + b\n"
                                   "      ^~~~~\n"
                                   "  a: 2 x 3, float32\n"
                                   "  b: 2, int64\n"
                                   "  at line 3 of sum.py\n"
                                   "Try b.unsqueeze(1)");
    }

    void translationMayReorderArguments() {
        const Text text("{} meets {}", 3, 2);
        QCOMPARE(text.worded([](std::string_view) { return "{1} <- {0}"; }), "2 <- 3");
    }

    void aTextInsideATextIsTranslatedToo() {
        const Text text("{} is damaged: {}", "it ends early", Text("it ends early"));
        const auto shouting = [](std::string_view pattern) { return pattern[0] == '{' ? "{}: {}" : "EARLY"; };
        QCOMPARE(text.worded(shouting), "it ends early: EARLY");
    }

    void usersWordsAreNotAPattern() { QCOMPARE(Text::verbatim("{} $1 {0}").worded({}, {"x"}), "{} $1 {0}"); }

    void refusesASizeWhoseBytesOverflow() {
        const auto error = test::errorOf([] { memory::require(std::size_t{1} << 62, 8); });
        QVERIFY(error);
        QCOMPARE(error->className, "MemoryError");
    }
};

TENSORDESK_TEST(ErrorTest)
#include "ErrorTest.moc"
