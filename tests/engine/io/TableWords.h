#pragma once

#include "engine/base/ErrorWording.h"
#include "engine/io/table/Table.h"
#include "engine/ops/creation/Host.h"
#include "tests/support/TestProgram.h"

// A table, or its refusal, as words that a test can compare.
namespace td::test {

// "1 2 / 3 4"
inline QString cellsOf(const io::Table& table) {
    QString text;
    for (std::int64_t i = 0; const double value : ops::toDoubles(table.values)) {
        text += (i == 0 ? "" : i % table.values.size(1) == 0 ? " / " : " ") + QString::number(value, 'g', 12);
        ++i;
    }
    return text;
}

// "x|y"
inline QString namesOf(const io::Table& table) {
    QStringList names;
    for (const io::TableColumn& column : table.layout.columns) {
        names << QString::fromStdString(column.name);
    }
    return names.join('|');
}

inline QString noticesOf(const io::Table& table) {
    QString words;
    for (const Text& notice : table.notices) {
        words += QString::fromStdString(notice.worded());
    }
    return words;
}

inline io::Table parsed(const QByteArray& bytes, const io::TableOptions& options = {}) {
    return io::parseTable({bytes.data(), static_cast<std::size_t>(bytes.size())}, "table.csv", options);
}

inline QString refusalOfTable(const QByteArray& bytes, const io::TableOptions& options = {}) {
    const auto error = errorOf([&] { parsed(bytes, options); });
    return error ? QString::fromStdString(wordError(*error)) : "";
}

} // namespace td::test
