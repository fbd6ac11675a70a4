#include "engine/io/Zip.h"
#include "engine/io/table/Table.h"
#include "tests/fuzz/Fuzzing.h"

// A changed zip hardly ever passes its checksums. So other input is the XML of a workbook's parts, between form feeds.
void readFuzzed(std::string_view bytes) {
    const td::FilePath& path = fileHolding(bytes);
    if (!td::io::isZip(bytes)) {
        td::io::ZipWriter book(path);
        for (const char* part : {"_rels/workbook.xml.rels", "workbook.xml", "strings.xml", "styles.xml", "sheet.xml"}) {
            const std::string_view xml = bytes.substr(0, bytes.find('\f'));
            book.add(std::string("xl/") + part, std::string(xml));
            bytes.remove_prefix(std::min(xml.size() + 1, bytes.size()));
        }
        book.commit();
    }
    td::io::previewTable(path, {.sheet = "1"});
    td::io::readTable(path);
}
