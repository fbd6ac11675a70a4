#include "tests/conformance/CaseFile.h"

#include "tests/support/TestProgram.h"

#include <QRegularExpression>

#include <QDir>
#include <algorithm>
#include <cmath>

namespace td::test {
namespace {

const QRegularExpression numberPattern(R"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)");

QString withoutTrailingSpace(QString text) {
    static const QRegularExpression trailing(R"([ \t\r]+(?=\n)|\s+\z)");
    return text.remove(trailing);
}

QString wordsAroundNumbers(QString text) {
    static const QRegularExpression spacing(R"(\s+)");
    return text.replace(numberPattern, "#").remove(spacing);
}

QStringList numbersIn(const QString& text) {
    QStringList numbers;
    for (const QRegularExpressionMatch& match : numberPattern.globalMatch(text)) {
        numbers << match.captured();
    }
    return numbers;
}

bool sameButForRounding(const QString& expected, const QString& actual) {
    if (!expected.contains('.') && !expected.contains('e', Qt::CaseInsensitive)) {
        return expected == actual;
    }
    const double wanted = expected.toDouble();
    const double found = actual.toDouble();
    return std::abs(wanted - found) <= std::max(2e-4 * std::max(std::abs(wanted), std::abs(found)), 1.5e-4);
}

} // namespace

QList<Case> parseCases(const QString& text) {
    QList<Case> cases;
    QString* section = nullptr;
    for (const QString& line : text.split('\n')) {
        const QStringList words = line.split(' ', Qt::SkipEmptyParts);
        if (line.startsWith("=== ")) {
            cases.append({.name = words.value(1), .approximate = words.mid(2).contains("approx")});
            section = &cases.last().code;
        } else if (!section) {
            continue;
        } else if (line == "--- prints") {
            section = &cases.last().prints;
        } else if (line.startsWith("--- raises ")) {
            cases.last().raises = words.value(2);
            section = nullptr;
        } else {
            *section += line + '\n';
        }
    }
    return cases;
}

bool sameOutput(const QString& expected, const QString& actual, bool approximate) {
    if (!approximate) {
        return withoutTrailingSpace(expected) == withoutTrailingSpace(actual);
    }
    return wordsAroundNumbers(expected) == wordsAroundNumbers(actual) &&
           std::ranges::equal(numbersIn(expected), numbersIn(actual), sameButForRounding);
}

void addCaseRows(const char* folder) {
    QTest::addColumn<Case>("recorded");
    const QFileInfoList files =
        QDir((sourceFolder() / "tests/conformance" / folder).string().c_str()).entryInfoList({"*.cases"});
    QVERIFY(!files.isEmpty());
    for (const QFileInfo& info : files) {
        QFile file(info.filePath());
        QVERIFY(file.open(QFile::ReadOnly | QFile::Text));
        for (const Case& recorded : parseCases(QString::fromUtf8(file.readAll()))) {
            QTest::newRow(qPrintable(info.baseName() + '/' + recorded.name)) << recorded;
        }
    }
}

} // namespace td::test
