#include "engine/io/table/Table.h"
#include "tests/fuzz/Fuzzing.h"

// The last byte chooses the corrections that a user might make.
void readFuzzed(std::string_view bytes) {
    const int choices = bytes.empty() || bytes.back() >= 0 ? 0 : bytes.back();
    td::io::TableOptions options;
    options.separator = choices & 1 ? std::optional(";, \t"[choices >> 5 & 3]) : std::nullopt;
    options.decimalMark = choices & 2 ? std::optional(",."[choices >> 5 & 1]) : std::nullopt;
    options.skippedLines = choices & 4 ? std::optional(1) : std::nullopt;
    options.hasHeader = choices & 8 ? std::optional((choices & 64) != 0) : std::nullopt;
    if (choices & 16) {
        options.uses[choices >> 5 & 1] = choices & 64 ? td::io::ColumnUse::Codes : td::io::ColumnUse::LeftOut;
    }
    bytes.remove_suffix(choices != 0 ? 1 : 0);
    td::io::previewTable(fileHolding(bytes), options);
    td::io::parseTable(bytes, "fuzzed.csv", options);
}
