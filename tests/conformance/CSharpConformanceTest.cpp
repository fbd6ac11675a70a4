#include "engine/base/ErrorWording.h"
#include "tests/conformance/CaseFile.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

#include <QDir>

using namespace td;

// frameworks.cases was recorded by running its conversions on PyTorch and TensorFlow, and the others with dotnet.
class CSharpConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void printsWhatWasRecorded_data() {
        QTest::addColumn<test::Case>("recorded");
        const QFileInfoList files =
            QDir((test::sourceFolder() / "tests/conformance/csharp").string().c_str()).entryInfoList({"*.cases"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& info : files) {
            QFile file(info.filePath());
            QVERIFY(file.open(QFile::ReadOnly | QFile::Text));
            for (const test::Case& recorded : test::parseCases(QString::fromUtf8(file.readAll()))) {
                QTest::newRow(qPrintable(info.baseName() + '/' + recorded.name)) << recorded;
            }
        }
    }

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
