#include "engine/base/ErrorWording.h"
#include "tests/conformance/CaseFile.h"
#include "tests/engine/dialects/DialectSession.h"
#include "tests/support/TestProgram.h"

using namespace td;

// One row for each case, named FILE/CASE: `test-conformance ConformanceTest matchesTheRealFramework:FILE/CASE`.
class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheRealFramework_data() { test::addCaseRows("cases"); }

    void matchesTheRealFramework() {
        QFETCH(test::Case, recorded);
        test::DialectSession session;
        session.run(recorded.code.toStdString());
        const std::string failure = session.error ? wordError(*session.error) : "no error";
        QVERIFY2((session.error ? session.error->className : "") == recorded.raises.toStdString(), failure.c_str());
        const QString printed = QString::fromStdString(session.output);
        QVERIFY2(test::sameOutput(recorded.prints, printed, recorded.approximate),
                 qPrintable("\nexpected:\n" + recorded.prints.trimmed() + "\nprinted:\n" + printed));
    }

    void onlyTrailingSpaceIsFreeInAnExactCase() {
        QVERIFY(test::sameOutput("[1 2]\n\n", "[1 2]  ", false));
        QVERIFY(!test::sameOutput("[1 2]", "[1  2]", false));
        QVERIFY(!test::sameOutput("0.5", "0.50001", false));
    }

    void onlySpacingAndRoundingAreFreeInAnApproximateCase() {
        QVERIFY(test::sameOutput("[0.5 2]", "[ 0.50001\n 2 ]", true));
        QVERIFY(!test::sameOutput("0.5", "0.501", true));
        QVERIFY(!test::sameOutput("100000", "100001", true));
        QVERIFY(!test::sameOutput("loss 0.5", "lost 0.5", true));
    }
};

TENSORDESK_TEST(ConformanceTest)
#include "ConformanceTest.moc"
