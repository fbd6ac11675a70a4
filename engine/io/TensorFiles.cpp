#include "engine/io/TensorFiles.h"

#include "engine/io/Csv.h"
#include "engine/io/Gzip.h"
#include "engine/io/Idx.h"
#include "engine/io/Npy.h"
#include "engine/io/Npz.h"
#include "engine/io/Safetensors.h"
#include "engine/io/pickle/FoundTensors.h"
#include "engine/io/pickle/TorchFile.h"

#include <algorithm>
#include <cctype>

namespace td::io {
namespace {

std::string lowerCaseSuffix(const FilePath& path) {
    std::string suffix = path.extension().string();
    std::transform(suffix.begin(), suffix.end(), suffix.begin(), [](unsigned char c) { return std::tolower(c); });
    return suffix.erase(0, 1);
}

} // namespace

std::string bareNameOf(const FilePath& path) {
    return (lowerCaseSuffix(path) == "gz" ? path.stem() : path).stem().string();
}

std::vector<std::string> keptColumnNames(const TableLayout& layout) {
    std::vector<std::string> names;
    for (const TableColumn& column : layout.columns) {
        if (column.use != ColumnUse::LeftOut) {
            names.push_back(column.name);
        }
    }
    return names;
}

FileContents readTensors(const FilePath& path, const TableOptions& options) {
    const bool isPacked = isGzip(readFileStart(path, 2));
    std::string bytes = isPacked ? readUnpacked(path) : "";
    const FileFormat format = isPacked ? recogniseBytes(bytes, path) : recogniseFile(path);
    const auto whole = [&]() -> std::string_view { return isPacked ? bytes : bytes = readFile(path); };
    const std::string name = bareNameOf(path);
    std::vector<Text> notices; // the braces below take it only after the reader has filled it
    switch (format) {
    case FileFormat::Npy: return {format, {{name, parseNpy(whole(), path, &notices)}}, notices};
    case FileFormat::Idx: return {format, {{name, parseIdx(whole(), path)}}};
    case FileFormat::Safetensors: return {format, parseSafetensors(whole(), path, &notices), notices};
    case FileFormat::Torch: {
        pickle::Graph graph;
        isPacked ? parseTorchFile(graph, bytes, path) : readTorchFile(graph, path);
        return {format, findTensors(graph, name, path, notices), notices};
    }
    case FileFormat::Npz:
        return {format, isPacked ? readNpz(ZipReader(bytes, path), &notices) : readNpz(path, &notices), notices};
    case FileFormat::Table: {
        Table table = isPacked ? parseTable(bytes, path, options) : readTable(path, options);
        return {format, {{name, table.values}}, std::move(table.notices), std::move(table.layout)};
    }
    case FileFormat::Picture:
        throw damagedFile(path, Text("it is a picture."))
            .withHint(Text("Import it in the window, with File > Import."));
    case FileFormat::Workspace: break;
    }
    throw damagedFile(path, Text("it is a TensorDesk workspace."))
        .withHint(Text("Open it with File > Open workspace."));
}

Text writeTensors(const FilePath& path, const NamedTensors& tensors, const WriteOptions& options) {
    return writeTensorsAs(lowerCaseSuffix(path), path, tensors, options);
}

Text writeTensorsAs(std::string_view suffix, const FilePath& path, const NamedTensors& tensors,
                    const WriteOptions& options) {
    if (suffix == "npz") {
        return writeNpz(path, tensors);
    }
    if (suffix == "safetensors") {
        writeSafetensors(path, tensors);
        return {};
    }
    if (suffix != "npy" && suffix != "csv" && suffix != "tsv") {
        throw Error(
            "ValueError",
            Text("cannot write {}: the ending of its name does not say which format it should have.", path.string()))
            .withHint(Text("End it in .npy, .npz, .safetensors, .csv, .tsv or .tdw."));
    }
    if (tensors.size() != 1) {
        throw Error("ValueError", Text("cannot write {}: a .{} file holds one tensor, and there are {}.", path.string(),
                                       suffix, tensors.size()))
            .withHint(Text("Choose .npz or .safetensors, which hold many, or pick one by its name with --only."));
    }
    const Tensor& tensor = tensors[0].tensor;
    if (suffix == "npy") {
        return writeNpy(path, tensor);
    }
    return writeCsv(path, tensor,
                    {suffix == "tsv" ? '\t' : ',', options.withHeader ? std::optional(options.columns) : std::nullopt});
}

} // namespace td::io
