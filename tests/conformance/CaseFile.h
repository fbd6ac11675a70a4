#pragma once

#include <QList>
#include <QString>

namespace td::test {

// A script, with what the real framework made of it.
struct Case {
    QString name;
    bool approximate = false;
    QString code;
    QString prints;
    QString raises; // the exception's class; empty if the script ends well
};

QList<Case> parseCases(const QString& text);

// Exact but for trailing spaces. If `approximate`, spacing is free and decimals may differ by rounding.
bool sameOutput(const QString& expected, const QString& actual, bool approximate);

// A row named FILE/CASE, in the column "recorded", for each case in that folder of tests/conformance.
void addCaseRows(const char* folder);

} // namespace td::test
