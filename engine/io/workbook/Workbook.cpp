#include "engine/io/workbook/Workbook.h"

#include "engine/io/table/Cells.h"
#include "engine/io/workbook/SheetText.h"

#include <algorithm>
#include <set>

namespace td::io {
namespace {

constexpr const char* workbookEntry = "xl/workbook.xml";

struct ListedSheet {
    std::string name;
    std::string entry;
    bool isHidden = false;
};

// A time or a duration alone, such as h:mm, shows no date.
bool formatShowsDate(std::string_view code) {
    std::string letters;
    for (std::size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
        if (code[at] == '"' || code[at] == '[') {
            at = std::min(code.find(code[at] == '"' ? '"' : ']', at + 1), code.size());
        } else if (code[at] == '\\' || code[at] == '_' || code[at] == '*') {
            ++at;
        } else {
            letters += static_cast<char>(code[at] | ' ');
        }
    }
    return letters.find_first_of("dy") != std::string::npos || letters.find("mmm") != std::string::npos;
}

std::vector<bool> stylesThatShowDates(pugi::xml_node styles) {
    // The built-in ones, with those of the Chinese, Japanese and Korean editions.
    std::set<int> dateFormats = {14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58};
    for (const pugi::xml_node format : childNamed(styles, "numFmts")) {
        const int id = format.attribute("numFmtId").as_int();
        dateFormats.erase(id);
        if (formatShowsDate(format.attribute("formatCode").value())) {
            dateFormats.insert(id);
        }
    }
    std::vector<bool> showsDate;
    for (const pugi::xml_node style : childNamed(styles, "cellXfs")) {
        showsDate.push_back(dateFormats.contains(style.attribute("numFmtId").as_int()));
    }
    return showsDate;
}

class WorkbookReader {
public:
    explicit WorkbookReader(const ZipReader& archive) : archive_(archive) {
        const std::map<std::string, std::string> worksheets = readRelationships();
        const XmlPart workbook(archive, workbookEntry);
        tables_.countsFrom1904 = childNamed(workbook.root(), "workbookPr").attribute("date1904").as_bool();
        for (const pugi::xml_node sheet : childNamed(workbook.root(), "sheets")) {
            const pugi::xml_attribute id =
                sheet.find_attribute([](pugi::xml_attribute each) { return hasLocalName(each.name(), "id"); });
            if (const auto entry = worksheets.find(id.value()); entry != worksheets.end()) { // and not a chart
                const bool isHidden = std::string_view(sheet.attribute("state").as_string("visible")) != "visible";
                sheets_.push_back({sheet.attribute("name").value(), entry->second, isHidden});
                names_.push_back(sheets_.back().name);
            }
        }
    }

    Sheet readWanted(const std::string& wanted, char decimalMark) const {
        auto found = std::ranges::find(sheets_, wanted, &ListedSheet::name);
        if (const std::int64_t number = readWholeNumber(wanted).value_or(0);
            found == sheets_.end() && number >= 1 && number <= std::ssize(sheets_)) {
            found = sheets_.begin() + (number - 1);
        }
        if (found == sheets_.end()) {
            throw damagedFile(archive_.path(), Text("it has no sheet '{}'.", wanted))
                .withHint(Text("It holds: {}.", listedBriefly(names_)));
        }
        return read(*found, decimalMark);
    }

    Sheet readFirst(char decimalMark) const {
        std::vector<ListedSheet> candidates;
        std::ranges::remove_copy_if(sheets_, std::back_inserter(candidates), &ListedSheet::isHidden);
        std::ranges::copy_if(sheets_, std::back_inserter(candidates), &ListedSheet::isHidden);
        std::set<std::string> tried;
        for (const ListedSheet& listed : candidates) {
            if (Sheet sheet = tried.insert(listed.entry).second ? read(listed, decimalMark) : Sheet();
                !sheet.text.empty()) {
                if (sheets_.size() > 1) {
                    sheet.notices.insert(sheet.notices.begin(),
                                         Text("The sheet '{}' is read. The workbook has these (--sheet): {}.",
                                              sheet.name, listedBriefly(names_)));
                }
                return sheet;
            }
        }
        throw damagedFile(archive_.path(), Text("it is empty: no sheet has a value."))
            .withHint(Text("Save, copy or download the file again."));
    }

private:
    // Reads the strings and the styles, and gives the entry for each worksheet's id.
    std::map<std::string, std::string> readRelationships() {
        std::map<std::string, std::string> worksheets;
        std::string strings;
        std::string styles;
        const XmlPart relationships(archive_, "xl/_rels/workbook.xml.rels");
        for (const pugi::xml_node link : relationships.root()) {
            const std::string_view type = link.attribute("Type").value();
            const std::string target = link.attribute("Target").value();
            const std::string entry = target.starts_with('/') ? target.substr(1) : "xl/" + target;
            if (type.ends_with("/worksheet")) {
                worksheets[link.attribute("Id").value()] = entry;
            }
            strings = type.ends_with("/sharedStrings") ? entry : strings;
            styles = type.ends_with("/styles") ? entry : styles;
        }
        if (archive_.has(strings)) {
            const XmlPart part(archive_, strings);
            for (const pugi::xml_node string : part.root()) {
                tables_.strings.push_back(textOfString(string));
            }
        }
        if (!styles.empty()) {
            tables_.showsDate = stylesThatShowDates(XmlPart(archive_, styles).root());
        }
        return worksheets;
    }

    Sheet read(const ListedSheet& listed, char decimalMark) const {
        Sheet sheet{listed.name, names_};
        writeSheetText(sheet, XmlPart(archive_, listed.entry).root(), tables_, decimalMark, archive_.path());
        return sheet;
    }

    const ZipReader& archive_;
    WorkbookTables tables_;
    std::vector<ListedSheet> sheets_;
    std::vector<std::string> names_;
};

} // namespace

bool isWorkbook(const ZipReader& archive) {
    return archive.has(workbookEntry);
}

Sheet readSheet(const ZipReader& archive, const std::string& wanted, char decimalMark) {
    const WorkbookReader reader(archive);
    return wanted.empty() ? reader.readFirst(decimalMark) : reader.readWanted(wanted, decimalMark);
}

} // namespace td::io
