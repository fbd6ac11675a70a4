#pragma once

#include "engine/io/Zip.h"

// Excel's .xlsx files.
namespace td::io {

struct Sheet {
    std::string name;
    std::vector<std::string> allNames; // of the workbook's sheets, in its order
    // A line for each row from row 1 on, with tabs between the cells from the first used column on. Dates are
    // written as 2024-01-31, and numbers in full, whatever format shows them.
    std::string text;
    std::vector<Text> notices;
};

bool isWorkbook(const ZipReader& archive);

// `wanted` is a sheet's name, or else its number from 1. Without it, the first visible sheet with a value is read.
// Formulas give the results that were stored with them. It heeds Stop and the memory allowance.
Sheet readSheet(const ZipReader& archive, const std::string& wanted, char decimalMark);

} // namespace td::io
