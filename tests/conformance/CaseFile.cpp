#include "tests/conformance/CaseFile.h"

#include <QRegularExpression>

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

} // namespace td::test
