#include "engine/base/ErrorWording.h"
#include "engine/base/Mistake.h"
#include "engine/session/RunControl.h"
#include "engine/session/Workspace.h"
#include "engine/session/WorkspaceListener.h"
#include "tests/support/TestProgram.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace td;

namespace {

// What a script is told: how it ends ("error", "note" or "quiet"), and the words, less the script's own.
struct Verdict final : WorkspaceListener {
    explicit Verdict(const QString& code) {
        RunControl control;
        Workspace workspace(*this, control);
        if (const Outcome outcome = workspace.run({code.toStdString()}); outcome.error) {
            ending = "error";
            words += QString::fromStdString(wordMessage(*outcome.error) + '\n' + wordHint(*outcome.error));
        }
    }

    void mistakeNoted(const Mistake& mistake) override {
        ending = "note";
        words += QString::fromStdString(mistake.message.worded() + '\n' + mistake.hint.worded() + '\n');
    }

    QString ending = "quiet";
    QString words;
};

QStringList directives(const QString& script, const QString& name) {
    QStringList found;
    for (const QString& line : script.split('\n')) {
        if (line.startsWith("# " + name + ": ")) {
            found << line.mid(name.size() + 4);
        }
    }
    return found;
}

} // namespace

// A case starts with "# error", "# note" or "# quiet". "# says:" and "# never:" are patterns for what it is told.
// Each "# fix: OLD => NEW" follows the advice, after which the script must be quiet and "# right:" must hold.
class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheCauseAndItsFixWorks_data() {
        QTest::addColumn<QString>("script");
        const QFileInfoList files =
            QDir((test::sourceFolder() / "tests/engine/session/mistakes").string().c_str()).entryInfoList({"*.cases"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& info : files) {
            QFile file(info.filePath());
            QVERIFY(file.open(QFile::ReadOnly | QFile::Text));
            for (const QString& block :
                 ('\n' + QString::fromUtf8(file.readAll())).split("\n=== ", Qt::SkipEmptyParts)) {
                QTest::newRow(qPrintable(info.baseName() + '/' + block.section('\n', 0, 0))) << block.section('\n', 1);
            }
        }
    }

    void namesTheCauseAndItsFixWorks() {
        QFETCH(QString, script);
        const QTemporaryDir folder;
        const auto goBack = qScopeGuard([start = QDir::currentPath()] { QDir::setCurrent(start); });
        QVERIFY(QDir::setCurrent(folder.path()));

        QString code = QString(script).remove(QRegularExpression("^#.*\n", QRegularExpression::MultilineOption));
        const Verdict told(code);
        QVERIFY2("# " + told.ending == script.section('\n', 0, 0), qPrintable(told.ending + ": " + told.words));
        for (const QString& pattern : directives(script, "says")) {
            QVERIFY2(told.words.contains(QRegularExpression(pattern)), qPrintable(told.words));
        }
        for (const QString& pattern : directives(script, "never")) {
            QVERIFY2(!told.words.contains(QRegularExpression(pattern)), qPrintable(told.words));
        }

        const QStringList fixes = directives(script, "fix").replaceInStrings("\\n", "\n");
        if (fixes.isEmpty()) {
            return;
        }
        for (const QString& fix : fixes) {
            const QString wrong = fix.section(" =>", 0, 0);
            QVERIFY2(code.contains(wrong), qPrintable(wrong));
            code.replace(wrong, fix.section(" =>", 1).mid(1));
        }
        const Verdict afterwards(code + "\nassert " + directives(script, "right").join(" and ") + '\n');
        QVERIFY2(afterwards.ending == "quiet", qPrintable(afterwards.words));
    }
};

TENSORDESK_TEST(AdviceTest)
#include "AdviceTest.moc"
