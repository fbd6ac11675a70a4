#include "app/cli/FileCommands.h"

#include "app/cli/CSharpFiles.h"
#include "app/cli/Interrupts.h"
#include "app/cli/WorkspaceFiles.h"
#include "engine/base/Stop.h"
#include "engine/base/TextPieces.h"
#include "engine/dialects/numpy/Printing.h"
#include "engine/io/TensorFiles.h"
#include "engine/io/table/Codes.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/session/archive/WorkspaceFile.h"

#include <algorithm>

namespace td::cli {
namespace {

void printNotice(const std::string& file, const Text& notice) {
    if (!notice.empty()) {
        fmt::print(stderr, "{}: {}\n", file, notice.worded());
    }
}

io::NamedTensors pickTensors(const io::NamedTensors& all, const FileOptions& options) {
    std::vector<std::string> names;
    for (const io::NamedTensor& each : all) {
        names.push_back(each.name);
    }
    io::NamedTensors picked;
    for (const std::string& name : options.only) {
        const auto found = std::find(names.begin(), names.end(), name);
        if (found == names.end()) {
            throw Error("KeyError", Text("{} holds nothing called {}.", options.input, name))
                .withHint(Text("It holds: {}.", joined(names, ", ")));
        }
        picked.push_back(all[found - names.begin()]);
    }
    return options.only.empty() ? all : picked;
}

// Each table that lends its codes is read with the same corrections, and shares those of the ones before it.
io::TableOptions withEarlierCodes(const FileOptions& options) {
    io::TableOptions table = options.table;
    table.sheet.clear();
    for (const std::string& file : options.codesFrom) {
        if (isWorkspaceFile(file)) {
            std::ranges::copy(readWorkspaceCodes(file), std::back_inserter(table.earlierCodes));
        } else if (const std::optional<io::TableLayout> layout = io::readTensors(file, table).layout) {
            if (auto codes = io::codesOf(*layout, file)) {
                table.earlierCodes.push_back(std::move(codes));
            }
        }
    }
    table.sheet = options.table.sheet;
    return table;
}

void checkSharedCodes(io::FileContents& contents, const FileOptions& options) {
    const auto holdsText = [](const io::TableColumn& column) { return column.use == io::ColumnUse::Codes; };
    if (!contents.layout || !contents.layout->codesFrom.empty() ||
        std::ranges::none_of(contents.layout->columns, holdsText)) {
        return;
    }
    if (!options.codesFrom.empty()) {
        throw Error("ValueError", Text("{} cannot share the codes of {}, which has other columns.", options.input,
                                       joined(options.codesFrom, ", ")))
            .withHint(Text("Give the columns the same names in both."));
    }
    contents.notices.push_back(
        Text("To give another table the same codes, read it with --codes-from {}.", options.input));
}

io::FileContents loadFile(const FileOptions& options) {
    io::FileContents contents = isWorkspaceFile(options.input)
                                    ? readWorkspaceTensors(options.input)
                                    : io::readTensors(options.input, withEarlierCodes(options));
    checkSharedCodes(contents, options);
    contents.tensors = pickTensors(contents.tensors, options);
    for (const Text& notice : contents.notices) {
        printNotice(options.input, notice);
    }
    return contents;
}

Text saveFile(const io::FileContents& contents, const FileOptions& options) {
    if (endsAsWorkspace(options.output)) {
        return writeAsWorkspace(options.output, contents);
    }
    return io::writeTensors(
        options.output, contents.tensors,
        {options.writesHeader, contents.layout ? io::keptColumnNames(*contents.layout) : std::vector<std::string>()});
}

void printTableLayout(const io::TableLayout& layout) {
    const std::string separator = layout.separator == io::blankSeparator ? "blanks"
                                  : layout.separator == '\t'             ? "tabs"
                                                                         : fmt::format("'{}'", layout.separator);
    if (layout.sheets.empty()) {
        fmt::print("A table in {}, separated by {}, with the decimal mark '{}'\n", layout.encoding, separator,
                   layout.decimalMark);
    } else {
        fmt::print("The sheet '{}' of a workbook with: {}\n", layout.sheet,
                   shortened(joined(layout.sheets, " | "), 2000));
    }
    const std::vector<std::string> names = io::keptColumnNames(layout);
    if (std::any_of(names.begin(), names.end(), [](const std::string& name) { return !name.empty(); })) {
        fmt::print("Columns: {}\n", shortened(joined(names, " | "), 2000));
    }
}

void requireSafeOutput(const FileOptions& options) {
    std::error_code ignored;
    const auto isOutput = [&](const std::string& file) {
        return std::filesystem::equivalent(FilePath(file), FilePath(options.output), ignored);
    };
    if (isOutput(options.input) || std::ranges::any_of(options.codesFrom, isOutput)) {
        throw Error("ValueError", Text("{} is the file to be read, and writing it would destroy that.", options.output))
            .withHint(Text("Give the result another name."));
    }
    if (!options.replacesWorkspace && std::filesystem::is_regular_file(FilePath(options.output), ignored) &&
        (endsAsWorkspace(options.output) || isWorkspaceFile(options.output))) {
        throw Error("FileExistsError", Text("the workspace {} is there already.", options.output))
            .withHint(Text("Choose another name, or add --force to replace all that it holds."));
    }
}

} // namespace

void convertFile(const FileOptions& options) {
    requireSafeOutput(options);
    if (isCSharpFile(options.input)) {
        return convertCSharp(options.input, options.output);
    }
    const StopScope stopScope(controlStoppedByInterrupt().stopFlag());
    if (options.only.empty() && endsAsWorkspace(options.output) && isWorkspaceFile(options.input)) {
        return copyWorkspace(options);
    }
    printNotice(options.output, saveFile(loadFile(options), options));
}

void showFile(const FileOptions& options) {
    const StopScope stopScope(controlStoppedByInterrupt().stopFlag());
    if (options.only.empty() && isWorkspaceFile(options.input)) {
        return showWorkspace(options.input);
    }
    const io::FileContents contents = loadFile(options);
    if (contents.layout) {
        printTableLayout(*contents.layout);
    }
    if (contents.tensors.empty()) {
        fmt::print("It holds no tensors.\n");
    }
    for (const auto& [name, tensor] : contents.tensors) {
        const Tensor shown = tensor.dtype() == DType::BFloat16 ? ops::cast(tensor, DType::Float32) : tensor;
        fmt::print("{}: {}, {}\n{}\n", name, describe(tensor.shape()), nameOf(tensor.dtype()), numpy::arrayStr(shown));
    }
}

} // namespace td::cli
