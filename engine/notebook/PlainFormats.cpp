#include "engine/base/TextPieces.h"
#include "engine/notebook/Formats.h"
#include "engine/session/cells/Magics.h"

#include <algorithm>
#include <utility>

// Scripts with `# %%` between their cells, and Markdown with fenced code. Cell::stored is the line that opened the
// cell.
namespace td::notebook {
namespace {

using Lines = std::vector<std::string_view>;

// Without blank lines at either end.
std::string textOfLines(const Lines& lines) {
    std::string text;
    for (const std::string_view line : lines) {
        if (!text.empty() || !trimmed(line).empty()) {
            text.append(line) += '\n';
        }
    }
    const std::size_t last = text.find_last_not_of(" \t\n");
    return text.substr(0, last == std::string::npos ? 0 : text.find('\n', last));
}

std::string_view commentSignOf(Notebook::Format format) {
    return format == Notebook::Format::CSharpScript ? "//" : "#";
}

// Without the sign, and one space after it.
std::string_view wordsOfComment(std::string_view line, std::string_view sign) {
    line.remove_prefix(line.starts_with(sign) ? sign.size() + (line.substr(sign.size()).starts_with(' ') ? 1 : 0) : 0);
    return line;
}

bool isCellMarker(std::string_view line, std::string_view sign) {
    const std::string_view words = wordsOfComment(line, sign);
    return line.starts_with(sign) && (words == "%%" || words.starts_with("%% ") || words.starts_with("%%\t"));
}

Cell::Kind kindOfMarker(std::string_view marker) {
    const auto words = wordsOf(marker, " \t");
    const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
    return has("[markdown]") || has("[md]") || (words.size() == 2 && has("md")) ? Cell::Kind::Text
           : has("[raw]")                                                       ? Cell::Kind::Raw
                                                                                : Cell::Kind::Code;
}

Cell scriptCell(std::string_view marker, Lines lines, std::string_view sign) {
    const auto isComment = [&](std::string_view line) { return line.starts_with(sign) || trimmed(line).empty(); };
    const Cell::Kind kind = std::ranges::all_of(lines, isComment) ? kindOfMarker(marker) : Cell::Kind::Code;
    for (std::string_view& line : lines) {
        line = kind == Cell::Kind::Code ? line : wordsOfComment(line, sign);
    }
    return {.kind = kind, .source = textOfLines(lines), .stored = std::string(marker)};
}

std::string commentedOut(std::string_view text, const std::string& sign) {
    std::vector<std::string> lines;
    for (const std::string_view line : splitAt(text, "\r\n")) {
        lines.push_back(line.empty() ? sign : sign + " " + std::string(line));
    }
    return joined(lines, "\n");
}

std::string_view fenceOf(std::string_view line) {
    const bool isFence = line.starts_with("```") || line.starts_with("~~~");
    return line.substr(0, isFence ? line.find_first_not_of(line[0]) : 0);
}

bool opensPython(std::string_view line) {
    constexpr std::string_view names[] = {"python", "Python", "python3", "py", "ipython", "ipython3", "code-cell"};
    const auto words = wordsOf(line, "`~{}. \t");
    return !fenceOf(line).empty() && !words.empty() && std::ranges::count(names, words[0]) > 0;
}

} // namespace

std::vector<Cell> cellsOfScript(std::string_view text, Notebook::Format format) {
    const std::string_view sign = commentSignOf(format);
    const Lines lines = splitAt(text, "\n");
    std::vector<Cell> cells;
    std::string_view marker;
    Lines body;
    LineScanner scanner;
    for (const std::string_view line : lines) {
        if (!scanner.isInString() && isCellMarker(line, sign) && cells.size() <= mostCells) {
            if (Cell cell = scriptCell(marker, std::exchange(body, {}), sign);
                !marker.empty() || !cell.source.empty()) {
                cells.push_back(std::move(cell));
            }
            marker = line;
        } else {
            scanner.pass(format == Notebook::Format::Script ? line : "");
            body.push_back(line);
        }
    }
    cells.push_back(scriptCell(marker, body, sign));
    if (marker.empty()) { // so that its lines keep their numbers
        cells.back().source = text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0));
    }
    return cells;
}

std::string scriptText(const Notebook& notebook, Notebook::Format format) {
    const std::string sign(commentSignOf(format));
    constexpr const char* markers[] = {" %%", " %% [markdown]", " %% [raw]"}; // in the order of Cell::Kind
    const bool isOwnFormat = notebook.format == format;
    std::string text;
    for (const Cell& cell : notebook.cells) {
        const bool isCode = cell.kind == Cell::Kind::Code, isFirst = &cell == notebook.cells.data();
        const bool keepsMarker = isCellMarker(cell.stored, sign) && kindOfMarker(cell.stored) == cell.kind;
        text += isFirst ? "" : "\n";
        if (keepsMarker || !isFirst || !isCode || (!isOwnFormat && notebook.cells.size() > 1)) {
            text += (keepsMarker ? cell.stored : sign + markers[static_cast<int>(cell.kind)]) + '\n';
        }
        text += (!isCode                                                   ? commentedOut(cell.source, sign)
                 : isOwnFormat || format == Notebook::Format::CSharpScript ? cell.source
                                                                           : readMagics(cell.source).python) +
                '\n';
    }
    return text;
}

std::vector<Cell> cellsOfMarkdown(std::string_view text) {
    const Lines lines = splitAt(text, "\n");
    std::vector<Cell> cells;
    Lines prose;
    const auto endProse = [&] {
        if (std::string source = textOfLines(std::exchange(prose, {})); !source.empty()) {
            cells.push_back({Cell::Kind::Text, std::move(source)});
        }
    };
    for (auto line = lines.begin(); line != lines.end() && cells.size() <= mostCells;) {
        const std::string_view fence = fenceOf(*line);
        const bool opensBlock = !fence.empty() && line->find(fence[0], fence.size()) == std::string::npos;
        const auto closes = [&](std::string_view other) {
            return fenceOf(trimmed(other)) == trimmed(other) && trimmed(other).starts_with(fence);
        };
        const auto closing = opensBlock ? std::find_if(line + 1, lines.end(), closes) : line;
        const auto next = closing == lines.end() ? closing : closing + 1;
        // A session at the prompt is there to be read: its output is no code.
        if (opensBlock && opensPython(*line) && (line + 1 == closing || !line[1].starts_with(">>>"))) {
            endProse();
            cells.push_back({.source = textOfLines({line + 1, closing}), .stored = std::string(*line)});
        } else {
            prose.insert(prose.end(), line, next);
        }
        line = next;
    }
    endProse();
    return cells;
}

std::string markdownText(const Notebook& notebook) {
    std::vector<std::string> parts;
    for (const Cell& cell : notebook.cells) {
        const std::string opening = opensPython(cell.stored) ? cell.stored : "```python";
        std::string fence(fenceOf(opening));
        const std::string language = opening.substr(fence.size());
        for (const std::string_view line : splitAt(cell.source, "\n")) {
            fence.resize(std::max(fence.size(), fenceOf(trimmed(line)).size() + 1), fence[0]);
        }
        parts.push_back(cell.kind == Cell::Kind::Code ? fmt::format("{0}{1}\n{2}\n{0}\n", fence, language, cell.source)
                                                      : cell.source + '\n');
    }
    return joined(parts, "\n");
}

} // namespace td::notebook
