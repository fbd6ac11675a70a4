#include "engine/base/ErrorWording.h"
#include "tests/conformance/CaseFile.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

using namespace td;

// frameworks.cases was recorded by running its conversions on PyTorch and TensorFlow, and the others with dotnet.
class CSharpConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void printsWhatWasRecorded_data() { test::addCaseRows("csharp"); }

    void printsWhatWasRecorded() {
        QFETCH(test::Case, recorded);
        test::RecordingWorkspace user;
        const Outcome outcome =
            user.workspace.run({.code = recorded.code.toStdString(), .language = CodeLanguage::CSharp});
        QVERIFY2(!outcome.error, outcome.error ? wordError(*outcome.error).c_str() : "");
        const QString printed = QString::fromStdString(user.output);
        QVERIFY2(test::sameOutput(recorded.prints, printed, recorded.approximate),
                 qPrintable("\nexpected:\n" + recorded.prints.trimmed() + "\nprinted:\n" + printed));
    }
};

TENSORDESK_TEST(CSharpConformanceTest)
#include "CSharpConformanceTest.moc"
