#include "engine/notebook/NotebookFiles.h"

#include "engine/base/Memory.h"
#include "engine/io/Files.h"
#include "engine/notebook/Formats.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>

namespace td::notebook {
namespace {

using Format = Notebook::Format;

constexpr std::string_view byteOrderMark = "\uFEFF";

void requireSize(std::uintmax_t bytes, Format format, const std::string& shownName) {
    const std::size_t most = format == Format::Jupyter ? 200'000'000 : 8'000'000;
    if (bytes > most) {
        throw Error("ValueError", Text("{} is larger than the {} that a notebook of its kind may have.", shownName,
                                       memory::describeBytes(static_cast<double>(most))));
    }
}

} // namespace

std::optional<Format> formatOf(const FilePath& path) {
    std::string ending = path.extension().string();
    std::ranges::transform(ending, ending.begin(), [](char letter) { return letter | (letter == '.' ? 0 : 0x20); });
    return ending == ".ipynb" ? std::optional(Format::Jupyter)
           : ending == ".py"  ? std::optional(Format::Script)
           : ending == ".cs"  ? std::optional(Format::CSharpScript)
           : ending == ".md"  ? std::optional(Format::Markdown)
                              : std::nullopt;
}

Notebook readNotebook(const FilePath& path) {
    const std::string name = path.filename().string();
    const std::optional<Format> format = formatOf(path);
    if (!format) {
        throw Error("ValueError", Text("{} is not a notebook: its name must end in .ipynb, .py, .cs or .md.", name));
    }
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    requireSize(unknown ? 0 : size, *format, name);
    return parseNotebook(io::readFile(path), *format, name);
}

Notebook parseNotebook(std::string_view bytes, Format format, const std::string& shownName) {
    requireSize(bytes.size(), format, shownName);
    if (const std::size_t at = std::min(script::firstInvalidByte(bytes), bytes.find('\0')); at != std::string::npos) {
        throw Error("ValueError", Text("{} is not UTF-8 text, from line {} on.", shownName,
                                       std::ranges::count(bytes.substr(0, at), '\n') + 1))
            .withHint("Save it as UTF-8 and open it again.");
    }
    const std::string text =
        replacedAll(bytes.substr(bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0), "\r\n", "\n");
    Notebook notebook{format,
                      format == Format::Jupyter ? cellsOfJupyter(text, shownName)
                      : isScript(format)        ? cellsOfScript(text, format)
                                                : cellsOfMarkdown(text),
                      std::string(bytes),
                      format == Format::CSharpScript || (format == Format::Jupyter && isCSharpJupyter(text))};
    if (notebook.cells.size() > mostCells) {
        throw Error("ValueError",
                    Text("{} has more than the {} cells that a notebook may have.", shownName, mostCells));
    }
    return notebook;
}

std::string bytesOf(const Notebook& notebook, Format format) {
    const auto write = [format](const Notebook& whole) {
        return format == Format::Jupyter ? jupyterText(whole)
               : isScript(format)        ? scriptText(whole, format)
                                         : markdownText(whole);
    };
    std::string text = write(notebook);
    if (format != notebook.format || notebook.stored.empty()) {
        return text;
    }
    if (text == write(parseNotebook(notebook.stored, format, ""))) {
        return notebook.stored;
    }
    const std::size_t firstEnd = notebook.stored.find('\n');
    const bool hasReturns = firstEnd != std::string::npos && firstEnd > 0 && notebook.stored[firstEnd - 1] == '\r';
    return hasReturns ? replacedAll(text, "\n", "\r\n") : text;
}

} // namespace td::notebook
