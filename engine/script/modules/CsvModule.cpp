#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/Recipe.h"

#include <algorithm>

// Python's csv module, which follows the dialect that it is given and guesses nothing.
namespace td::script {
namespace {

const Type csvErrorType{"_csv.Error", {}, &builtinException("Exception")};

enum Quoting : std::uint8_t { Minimal, All, NonNumeric, Never };

constexpr std::string_view dialectParameters =
    "dialect='excel', *, delimiter=None, quotechar='\"', escapechar=None, doublequote=True, skipinitialspace=False, "
    "lineterminator='\\r\\n', quoting=0, strict=False";

struct CsvDialect {
    explicit CsvDialect(const Call& c)
        : quote(sign(c, "quotechar")), escape(sign(c, "escapechar")), quoting(c.integer("quoting")),
          doubles(c.boolean("doublequote")), skipsSpace(c.boolean("skipinitialspace")), isStrict(c.boolean("strict")) {
        const std::size_t named = c.choice("dialect", {"excel", "excel-tab", "unix"});
        delimiter = c.has("delimiter") ? sign(c, "delimiter") : named == 1 ? "\t" : ",";
        lineEnd = c.given("lineterminator") ? c.text("lineterminator") : named == 2 ? "\n" : "\r\n";
        quoting = c.given("quoting") ? quoting : +(quote.empty() ? Never : named == 2 ? All : Minimal);
        if (quoting < Minimal || quoting > Never) {
            throw notSupported(fmt::format("quoting={}", quoting));
        }
    }
    explicit CsvDialect(const RecipeParts& parts)
        : delimiter(parts.text(0)), quote(parts.text(1)), escape(parts.text(2)), lineEnd(parts.text(3)),
          quoting(parts.integer(4)), doubles(parts.flag(5)), skipsSpace(parts.flag(6)), isStrict(parts.flag(7)) {}

    Values partsAfter(Values parts) const {
        parts.insert(parts.end(), {delimiter, quote, escape, lineEnd, quoting, doubles, skipsSpace, isStrict});
        return parts;
    }
    static std::string sign(const Call& c, const char* name) {
        if (c.has(name) && c.object<Str>(name).characterCount() != 1) {
            throw c.wrongType(name, "a single character");
        }
        return c.has(name) ? c.text(name) : "";
    }

    std::string delimiter, quote, escape, lineEnd;
    std::int64_t quoting;
    bool doubles, skipsSpace, isStrict;
};

bool beginsWith(std::string_view text, const std::string& sign) {
    return !sign.empty() && !text.empty() && text[0] == sign[0] && text.starts_with(sign);
}

bool takeSign(std::string_view& text, const std::string& sign) {
    const bool isThere = beginsWith(text, sign);
    text.remove_prefix(isThere ? sign.size() : 0);
    return isThere;
}

class CsvReader final : public Iterator {
public:
    static const Type scriptType;

    CsvReader(Ref<Iterator> lines, CsvDialect dialect, std::int64_t linesRead = 0)
        : Iterator(scriptType), linesRead(linesRead), lines_(std::move(lines)), dialect_(std::move(dialect)) {}

    Value next() override {
        requireStack();
        Value line;
        std::string_view rest;
        if (!nextLine(line, rest)) {
            return Value::absent();
        }
        Values row;
        for (bool goesOn = !isAtLineEnd(rest); goesOn; goesOn = takeSign(rest, dialect_.delimiter)) {
            row.push_back(readField(line, rest));
        }
        if (rest.find_first_not_of("\r\n") != std::string::npos) {
            throw Error("Error", Text("a line ends inside a field that has no quotes."))
                .withHint("Open the file with newline=''.");
        }
        return makeList(std::move(row));
    }
    Recipe recipe() const override { return {"csv.reader", dialect_.partsAfter({lines_, *linesRead})}; }
    void visitReferences(References& references) const override { references.add(lines_); }

    Journaled<std::int64_t> linesRead;

private:
    static bool isAtLineEnd(std::string_view rest) { return rest.empty() || rest[0] == '\n' || rest[0] == '\r'; }

    bool nextLine(Value& line, std::string_view& rest) {
        line = lines_->next();
        if (!line.isAbsent() && !line.as<Str>()) {
            throw Error("Error", Text("csv reads lines of text, not '{}'.", typeName(line)))
                .withHint(line.as<Bytes>() ? Text("For text, leave the 'b' out of the mode.") : Text());
        }
        rest = line.isAbsent() ? std::string_view() : line.as<Str>()->text();
        linesRead.edit(*this) += line.isAbsent() ? 0 : 1;
        return !line.isAbsent();
    }

    Value readField(Value& line, std::string_view& rest) {
        rest.remove_prefix(dialect_.skipsSpace ? std::min(rest.find_first_not_of(' '), rest.size()) : 0);
        std::string field;
        const bool isQuoted = dialect_.quoting != Never && takeSign(rest, dialect_.quote);
        const auto takeCharacter = [&] {
            takeSign(rest, dialect_.escape);
            field += rest.empty() ? '\n' : rest[0];
            rest.remove_prefix(rest.empty() ? 0 : 1);
        };
        bool isOpen = isQuoted;
        while (isOpen && (!rest.empty() || nextLine(line, rest))) {
            if (takeSign(rest, dialect_.quote)) {
                isOpen = dialect_.doubles && takeSign(rest, dialect_.quote);
                field += isOpen ? dialect_.quote : "";
            } else if (!rest.empty()) {
                takeCharacter();
            }
        }
        const auto hasEnded = [&] { return isAtLineEnd(rest) || beginsWith(rest, dialect_.delimiter); };
        if (dialect_.isStrict && isQuoted && (isOpen || !hasEnded())) {
            throw Error("Error", Text("the quotes of a field do not match in line {}.", *linesRead));
        }
        while (!hasEnded()) {
            takeCharacter();
        }
        const bool isNumber = dialect_.quoting == NonNumeric && !isQuoted && !field.empty();
        return isNumber ? script::call(floatType, {std::move(field)}) : Value(std::move(field));
    }

    Ref<Iterator> lines_;
    CsvDialect dialect_;
};

const Type CsvReader::scriptType{"_csv.reader",
                                 [](TypeBuilder& type) {
                                     type.property("line_num",
                                                   [](Call& c) -> Value { return *c.self<CsvReader>().linesRead; });
                                 },
                                 &Iterator::scriptType};

class CsvWriter final : public Object {
public:
    static const Type scriptType;

    CsvWriter(Value file, CsvDialect dialect)
        : Object(scriptType), file_(std::move(file)), dialect_(std::move(dialect)) {}

    Value writeRow(const Value& row) const {
        if (!row.isObject()) {
            throw Error("Error", Text("a row is a list of values, not one '{}'.", typeName(row)));
        }
        const Values cells = collect(row);
        std::string line;
        for (const Value& cell : cells) {
            line += &cell == cells.data() ? "" : dialect_.delimiter;
            appendText(line, written(cell, cells.size() == 1));
        }
        return callMethod(file_, "write"_name, {line + dialect_.lineEnd});
    }
    Recipe recipe() const override { return {"csv.writer", dialect_.partsAfter({file_})}; }
    void visitReferences(References& references) const override { references.add(file_); }

private:
    std::string written(const Value& cell, bool isAlone) const {
        const std::string text = cell.isNone() ? "" : cell.as<Str>() ? cell.as<Str>()->text() : script::str(cell);
        const bool isNumber = cell.isNumber() || (cell.isObject() && cell.object()->operand());
        bool needsQuotes =
            dialect_.quoting == All || (dialect_.quoting == NonNumeric && !isNumber) || (isAlone && text.empty());
        std::string field;
        for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
            const bool isQuote = beginsWith(rest, dialect_.quote), isEscape = beginsWith(rest, dialect_.escape);
            if (isQuote || isEscape || beginsWith(rest, dialect_.delimiter) || rest[0] == '\n' || rest[0] == '\r') {
                const bool escapes = dialect_.quoting == Never || isEscape || (isQuote && !dialect_.doubles);
                if (escapes && dialect_.escape.empty()) {
                    throw Error("Error",
                                Text("{} cannot be written without quotes or an escapechar.", quoteText(text)));
                }
                field += escapes ? dialect_.escape : isQuote ? dialect_.quote : "";
                needsQuotes = needsQuotes || !escapes;
            }
            field += rest[0];
        }
        return needsQuotes ? dialect_.quote + field + dialect_.quote : field;
    }

    Value file_;
    CsvDialect dialect_;
};

const Type CsvWriter::scriptType{"_csv.writer", [](TypeBuilder& type) {
                                     type.method("writerow", "self, row, /",
                                                 [](Call& c) { return c.self<CsvWriter>().writeRow(c[1]); });
                                     type.method("writerows", "self, rows, /", [](Call& c) -> Value {
                                         const Ref<Iterator> rows = script::iterate(c[1]);
                                         for (Value row = rows->next(); !row.isAbsent(); row = rows->next()) {
                                             throwIfStopped();
                                             c.self<CsvWriter>().writeRow(row);
                                         }
                                         return {};
                                     });
                                 }};

const Maker csvMakers[] = {
    {"csv.reader",
     [](const RecipeParts& parts) -> Value {
         return makeRef<CsvReader>(&parts.object<Iterator>(0), CsvDialect(parts.from(2)), parts.integer(1));
     }},
    {"csv.writer",
     [](const RecipeParts& parts) -> Value { return makeRef<CsvWriter>(parts[0], CsvDialect(parts.from(1))); }}};

} // namespace

void defineCsvModule(ModuleBuilder& module) {
    Interpreter::current().addException(csvErrorType);
    module.type(csvErrorType);
    module.function(
        "reader", fmt::format("csvfile, /, {}", dialectParameters),
        [](Call& c) -> Value { return makeRef<CsvReader>(iterate(c[0]), CsvDialect(c)); },
        "The rows of an open file, each as a list of strings.");
    module.function(
        "writer", fmt::format("csvfile, /, {}", dialectParameters),
        [](Call& c) -> Value {
            getAttribute(c[0], "write");
            return makeRef<CsvWriter>(c[0], CsvDialect(c));
        },
        "Writes rows to an open file, with writerow and writerows.");
    module.value("QUOTE_MINIMAL", +Minimal);
    module.value("QUOTE_ALL", +All);
    module.value("QUOTE_NONNUMERIC", +NonNumeric);
    module.value("QUOTE_NONE", +Never);
    module.fromLibrary("_csv_dicts", "DictReader DictWriter");
    module.lacks("Dialect Sniffer excel excel_tab field_size_limit get_dialect list_dialects register_dialect");
}

} // namespace td::script
