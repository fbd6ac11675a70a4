#include "engine/session/files/Import.h"

#include "engine/base/TextPieces.h"
#include "engine/io/Elements.h"
#include "engine/io/Gzip.h"
#include "engine/io/Npy.h"
#include "engine/io/Npz.h"
#include "engine/io/TensorFiles.h"
#include "engine/io/table/Codes.h"
#include "engine/io/table/Decoding.h"
#include "engine/ops/creation/Host.h"
#include "engine/script/values/text/Unicode.h"
#include "engine/session/CodeBlocks.h"
#include "engine/session/Failures.h"
#include "engine/session/Names.h"

#include <algorithm>
#include <set>

namespace td::files {
namespace {

std::string loadtxtCall(const FilePath& path, const io::Table& table) {
    const io::TableLayout& layout = table.layout;
    std::string call = "np.loadtxt(" + pythonLiteral(path.string());
    if (layout.separator != io::blankSeparator) {
        call += ", delimiter=" + pythonLiteral({&layout.separator, 1});
    }
    if (layout.linesBeforeRows > 0) {
        call += fmt::format(", skiprows={}", layout.linesBeforeRows);
    }
    std::vector<std::string> kept;
    for (std::size_t i = 0; i < layout.columns.size(); ++i) {
        if (layout.columns[i].use != io::ColumnUse::LeftOut) {
            kept.push_back(std::to_string(i));
        }
    }
    if (kept.size() < layout.columns.size()) {
        call += ", usecols=[" + joined(kept, ", ") + "]";
    }
    if (table.values.size(0) == 1 || table.values.size(1) == 1) {
        call += ", ndmin=2";
    }
    if (layout.encoding != "UTF-8" || io::readFileStart(path, 3) == "\uFEFF") {
        call += ", encoding=" + pythonLiteral(layout.encoding == "UTF-8" ? "utf-8-sig" : layout.encoding);
    }
    return call + ')';
}

// PyTorch takes no big-endian array.
bool isBigEndianNpy(std::string_view bytes) {
    return bytes.substr(0, bytes.find('\n', 12)).find("'>") != std::string_view::npos;
}

bool holdsBigEndianArray(const FilePath& path) {
    const io::ZipReader archive(path);
    return std::any_of(archive.names().begin(), archive.names().end(),
                       [&](const std::string& name) { return isBigEndianNpy(archive.read(name)); });
}

class ImportWriter {
public:
    explicit ImportWriter(const ImportOrder& order)
        : order_(order), path_(absolute(order.path)), isPacked_(io::isGzip(io::readFileStart(path_, 2))) {}

    ImportCode write(const PictureReader& readPicture, const io::Progress& progress) {
        const io::FileFormat format = io::recogniseFile(path_);
        if (format == io::FileFormat::Table) {
            loadTable(io::readTable(path_, order_.table, progress));
        } else if (format == io::FileFormat::Picture) {
            loadCopy(order_.names.at(0), readPicture(path_));
        } else {
            loadArrays(io::readTensors(path_));
        }
        return std::move(result_);
    }

private:
    bool isTorch() const { return order_.dialect == Dialect::Torch; }

    void loadTable(const io::Table& table) {
        if (table.values.count() == 0) {
            throw Error("ValueError", Text("Every column is left out, so there is nothing to import."));
        }
        result_.notices = table.notices;
        result_.layout = table.layout;
        const std::string file = path_.filename().string();
        result_.codes =
            io::codesOf(table.layout, table.layout.sheets.size() > 1 ? file + " (" + table.layout.sheet + ")" : file);
        const bool looksPacked = path_.extension() == ".gz"; // NumPy goes by the name
        if (table.isPlain && io::extendsAscii(table.layout.encoding) && !isPacked_ && !looksPacked) {
            assignArray(order_.names.at(0), loadtxtCall(path_, table), table.values.dtype());
        } else {
            loadCopy(order_.names.at(0), table.values);
        }
    }

    void loadArrays(const io::FileContents& contents) {
        if (contents.tensors.size() != order_.names.size()) {
            throw io::damagedFile(path_, Text("it has changed since it was opened."))
                .withHint(Text("Import it again."));
        }
        const std::string file = pythonLiteral(path_.string());
        result_.notices = contents.notices;
        const bool loadsAsItIs = !isPacked_ && contents.notices.empty(); // the real framework would not widen a dtype
        const bool isNpy =
            contents.format == io::FileFormat::Npy && loadsAsItIs && !isBigEndianNpy(io::readFileStart(path_, 1024));
        const bool isNpz = contents.format == io::FileFormat::Npz && loadsAsItIs && !holdsBigEndianArray(path_);
        const bool isWeights = contents.format == io::FileFormat::Safetensors && loadsAsItIs && isTorch();
        if (isNpz) {
            result_.code = "_file = np.load(" + file + ")\n";
        } else if (isWeights) {
            result_.code = "import safetensors.torch\n_file = safetensors.torch.load_file(" + file + ")\n";
        }
        for (std::size_t i = 0; i < contents.tensors.size(); ++i) {
            const auto& [key, tensor] = contents.tensors[i];
            const std::string& name = order_.names[i];
            if (name.empty()) {
                continue;
            }
            if (isWeights) {
                assignTorch(name, "_file[" + pythonLiteral(key) + "]", tensor.dtype());
            } else if (isNpy || isNpz) {
                assignArray(name, isNpz ? "_file[" + pythonLiteral(key) + "]" : "np.load(" + file + ")",
                            tensor.dtype());
            } else {
                loadCopy(name, tensor);
            }
        }
        result_.code += isNpz || isWeights ? "del _file\n" : "";
    }

    // The copy is named by its content, so an earlier import's statement keeps giving what it gave.
    void loadCopy(const std::string& name, const Tensor& tensor) {
        const io::NpyParts parts = io::npyParts(tensor);
        const std::hash<std::string_view> hash;
        const std::string file = fmt::format("{}-{:012x}.npy", suggestedName(io::bareNameOf(path_), {}),
                                             (hash(parts.head) ^ hash(io::bytesOf(parts.elements))) >> 16);
        io::createFolder(order_.copyFolder);
        io::writeNpy(order_.copyFolder / file, parts.elements);
        if (result_.code.empty()) {
            result_.code = "# " + pythonLiteral(path_.filename().string()) + ", copied into NumPy's format\n";
        }
        assignArray(name, "np.load(" + pythonLiteral(absolute(order_.copyFolder / file).string()) + ")",
                    parts.elements.dtype(), tensor.dtype());
    }

    void assignArray(const std::string& name, const std::string& array, DType loaded,
                     std::optional<DType> original = {}) {
        const DType wanted = order_.dtype.value_or(original.value_or(loaded));
        if (isTorch()) {
            return assignTorch(name, "torch.from_numpy(" + array + ")", loaded, wanted);
        }
        const std::string statement = wanted == loaded
                                          ? fmt::format("{} = tf.constant({})", name, array)
                                          : fmt::format("{} = tf.cast({}, tf.{})", name, array, nameOf(wanted));
        result_.code += (order_.device.isCpu() ? statement : withinDeviceScope(statement, order_.device)) + '\n';
    }

    void assignTorch(const std::string& name, const std::string& tensor, DType loaded,
                     std::optional<DType> original = {}) {
        const DType wanted = order_.dtype.value_or(original.value_or(loaded));
        result_.code += name + " = " + tensor + (wanted == loaded ? "" : fmt::format(".to(torch.{})", nameOf(wanted))) +
                        (order_.device.isCpu() ? "" : fmt::format(".to(\"{}\")", nameOf(order_.device))) + '\n';
    }

    const ImportOrder& order_;
    FilePath path_;
    bool isPacked_;
    ImportCode result_;
};

FoundTensor describeFound(const std::string& key, const Tensor& tensor) {
    return {key, {tensor.shape().begin(), tensor.shape().end()}, tensor.dtype()};
}

} // namespace

FileSurvey surveyFile(const FilePath& path, const io::TableOptions& options, const PictureReader& readPicture) {
    FileSurvey survey{io::recogniseFile(path)};
    if (survey.format == io::FileFormat::Table) {
        survey.tensors.push_back({io::bareNameOf(path)});
        survey.table = io::previewTable(path, options);
    } else if (survey.format == io::FileFormat::Picture) {
        survey.tensors.push_back(describeFound(io::bareNameOf(path), readPicture(path)));
    } else if (survey.format != io::FileFormat::Workspace) {
        for (const auto& [key, tensor] : io::readTensors(path).tensors) {
            survey.tensors.push_back(describeFound(key, tensor));
        }
        if (survey.tensors.empty()) {
            throw io::damagedFile(path, Text("it is empty: it holds no tensors."))
                .withHint(Text("Save, copy or download the file again."));
        }
    }
    return survey;
}

ImportCode writeImportCode(const ImportOrder& order, const PictureReader& readPicture, const io::Progress& progress) {
    std::set<std::string> names;
    for (const std::string& name : order.names) {
        if (!name.empty() && !names.insert(readName(name)).second) {
            throw Error("ValueError", Text("Two tensors cannot both be called {}.", name));
        }
    }
    if (names.empty()) {
        throw Error("ValueError", Text("Choose at least one tensor, and give it a name."));
    }
    ImportCode written = ImportWriter(order).write(readPicture, progress);
    written.code.pop_back();
    return written;
}

std::string suggestedName(const std::string& key, const std::vector<std::string>& taken) {
    constexpr std::size_t longestName = 60;
    std::string stem;
    for (std::size_t at = 0; at < key.size() && stem.size() < longestName;) {
        const char32_t letter = script::nextCharacter(key, at);
        if (script::isNameCharacter(letter) && letter != '_') {
            stem += script::encodeCharacter(letter);
        } else if (!stem.empty() && !stem.ends_with('_')) {
            stem += '_';
        }
    }
    stem.erase(stem.find_last_not_of('_') + 1);
    if (failureOf([&] { readName(stem); })) {
        stem = stem.empty() ? "data" : "data_" + stem;
    }
    std::string name = stem;
    for (int number = 2; std::count(taken.begin(), taken.end(), name) > 0; ++number) {
        name = fmt::format("{}_{}", stem, number);
    }
    return name;
}

} // namespace td::files
