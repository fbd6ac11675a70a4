#pragma once

#include "engine/base/Error.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

// A notebook as plain data, whichever kind of file it came from.
namespace td::notebook {

// Content by MIME type, such as "text/plain" or "image/png". A picture is its own bytes here, not base64.
using Bundle = std::map<std::string, std::string, std::less<>>;

// Each `stored` below is what the part had in its file. Saving starts from it, so that keys which mean
// nothing here survive, and a part that has not changed is written as it was.
struct Output {
    enum class Kind : std::uint8_t { Printed, Notice, Value, Display, Error };

    Kind kind = Kind::Printed;
    Bundle content; // every kind has "text/plain", without terminal colours; an Error's is its whole traceback
    std::string errorClass;
    std::string errorMessage;
    std::string stored;
};

struct Cell {
    enum class Kind : std::uint8_t { Code, Text, Raw };

    Kind kind = Kind::Code;
    std::string source; // Markdown in a Text cell
    std::vector<Output> outputs;
    std::optional<std::int64_t> runNumber;
    std::map<std::string, Bundle, std::less<>> attachments; // a Text cell shows one as ![](attachment:NAME)
    std::string stored;

    // Adds to the last output if that is of the same kind. A carriage return starts its line again, as in a terminal.
    void addPrinted(std::string_view text, bool isNotice);
    // The repr of the cell's last value.
    void addValue(std::string text);
    void addPicture(std::string png);
    void addError(const Error& error);
};

struct Notebook {
    // A script without `# %%`, or C#'s `// %%`, is one cell. Only Jupyter's format keeps outputs.
    enum class Format : std::uint8_t { Jupyter, Script, Markdown, CSharpScript };

    Format format = Format::Jupyter;
    std::vector<Cell> cells;
    std::string stored;
    bool isCSharp = false; // the language of its code cells
};

constexpr bool isScript(Notebook::Format format) {
    return format == Notebook::Format::Script || format == Notebook::Format::CSharpScript;
}

// shown += text, without colour codes, and with a carriage return starting its line again. One at the end waits there.
void appendAsTerminal(std::string& shown, std::string_view text);

} // namespace td::notebook
