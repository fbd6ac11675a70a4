#include "engine/dialects/common/Notices.h"
#include "engine/dialects/common/Surroundings.h"
#include "engine/dialects/numpy/Binder.h"
#include "engine/io/FileFormat.h"
#include "engine/io/Npy.h"
#include "engine/io/Npz.h"

#include <algorithm>

namespace td::numpy {
namespace {

// What np.load gives for an .npz file. It reads an array each time that one is asked for.
class NpzFile final : public script::Object {
public:
    static const script::Type scriptType;

    NpzFile(const FilePath& path, std::string written)
        : Object(scriptType), archive_(path), written_(std::move(written)) {}

    std::vector<std::string> keys() const {
        std::vector<std::string> keys = archive_.names();
        for (std::string& key : keys) {
            key.resize(key.size() - (key.ends_with(".npy") ? 4 : 0));
        }
        return keys;
    }
    Value files() const {
        const std::vector<std::string> names = keys();
        return script::makeList(script::Values(names.begin(), names.end()));
    }
    Value asDict() {
        const auto arrays = makeRef<script::Dict>();
        for (const std::string& key : keys()) {
            arrays->set(key, getItem(key));
        }
        return arrays;
    }

    Value getItem(const Value& key) override {
        if (!*contains(key)) {
            throw Error("KeyError", Text("{} is not a file in the archive.", script::str(key)))
                .withHint(Text("It holds {}.", script::repr(files())));
        }
        const std::string name = script::str(key);
        std::vector<Text> notices;
        const Tensor array = io::readNpyEntry(archive_, archive_.has(name + ".npy") ? name + ".npy" : name, &notices);
        dialects::showNotices(notices);
        return makeArray(array);
    }
    std::optional<bool> contains(const Value& key) override {
        return key.as<script::Str>() && (archive_.has(script::str(key) + ".npy") || archive_.has(script::str(key)));
    }
    std::optional<std::int64_t> length() override { return archive_.names().size(); }
    Ref<script::Iterator> iterate() override { return script::iterate(files()); }
    Value enter() override { return this; }
    void exit() override {}
    std::string repr() override {
        constexpr std::size_t mostShown = 5;
        const std::vector<std::string> names = keys();
        std::string shown;
        for (std::size_t i = 0; i < std::min(names.size(), mostShown); ++i) {
            shown += (i > 0 ? ", " : "") + names[i];
        }
        return fmt::format("NpzFile {} with keys: {}{}", script::repr(written_), shown,
                           names.size() > mostShown ? "..." : "");
    }

private:
    io::ZipReader archive_;
    std::string written_; // the path as the script gave it
};

class NpzKeys final : public script::Object {
public:
    static const script::Type scriptType;

    explicit NpzKeys(NpzFile& file) : Object(scriptType), file_(&file) {}

    std::optional<std::int64_t> length() override { return file_->length(); }
    Ref<script::Iterator> iterate() override { return file_->iterate(); }
    std::string repr() override { return "KeysView(" + file_->repr() + ")"; }

private:
    Ref<NpzFile> file_;
};

const script::Type NpzKeys::scriptType{"collections.abc.KeysView"};

void defineNpzFile(script::TypeBuilder& type) {
    type.property("files", [](Call& c) { return c.self<NpzFile>().files(); });
    type.method(
        "keys", "self", [](Call& c) -> Value { return makeRef<NpzKeys>(c.self<NpzFile>()); },
        "The names of the arrays.");
    for (const char* name : {"values", "items"}) {
        type.method(
            name, "self", [name](Call& c) { return script::callMethod(c.self<NpzFile>().asDict(), name); },
            "As a dict's.");
    }
    type.method(
        "get", "self, key, default=None",
        [](Call& c) { return script::contains(c[0], c[1]) ? script::getItem(c[0], c[1]) : c[2]; }, "As a dict's.");
    type.method(
        "close", "self", [](Call&) -> Value { return {}; }, "Accepted; the file closes when it is no longer used.");
}

const script::Type NpzFile::scriptType{"numpy.lib.npyio.NpzFile", defineNpzFile};

// Leaves the file just after the array, where another may follow.
Value nextArrayIn(const Value& file) {
    const Value start = script::callMethod(file, "tell");
    const Value read = script::callMethod(file, "read");
    const auto* bytes = read.as<script::Bytes>();
    if (bytes && bytes->bytes().empty()) {
        throw Error("EOFError", Text("Ran out of input"));
    }
    if (!bytes || io::isZip(bytes->bytes())) {
        throw notSupported(Text("np.load of an open text file or .npz file")).withHint(Text("Give it the path."));
    }
    std::vector<Text> notices;
    const std::string_view first = io::firstNpyIn(bytes->bytes(), "<file>");
    const Tensor array = io::parseNpy(first, "<file>", &notices);
    script::callMethod(file, "seek", {script::toIndex(start) + std::ssize(first)});
    dialects::showNotices(notices);
    return makeArray(array);
}

Value loadArrayFile(Call& c) {
    if (!script::findAttribute(c["file"], "read").isAbsent()) {
        return nextArrayIn(c["file"]);
    }
    if (const Tensor provided = dialects::surroundings().dataSetArray(c.path("file"))) {
        return makeArray(provided);
    }
    const FilePath path = dialects::surroundings().fileToRead(c.path("file"));
    if (io::isZip(io::readFileStart(path, 4)) && io::recogniseFile(path) == io::FileFormat::Npz) {
        return makeRef<NpzFile>(path, c.text("file"));
    }
    std::vector<Text> notices;
    const Tensor array = io::readNpy(path, &notices);
    dialects::showNotices(notices);
    return makeArray(array);
}

std::optional<FilePath> arrayFileToWrite(Call& c, const char* ending) {
    const std::string path = c.path("file");
    return dialects::surroundings().fileToWrite(path.ends_with(ending) ? path : path + ending);
}

Value saveArrayFile(Call& c) {
    const Tensor array = toArray(c["arr"]);
    if (!script::findAttribute(c["file"], "write").isAbsent()) {
        auto [bytes, elements, note] = io::npyParts(array);
        bytes.append(reinterpret_cast<const char*>(elements.data()), elements.count() * sizeOf(elements.dtype()));
        script::callMethod(c["file"], "write", {script::makeBytes(std::move(bytes))});
    } else if (const auto path = arrayFileToWrite(c, ".npy")) {
        io::writeNpy(*path, array);
    }
    return {};
}

Value saveArchive(Call& c, io::ZipWriter::Packing packing) {
    io::NamedTensors arrays;
    for (const Call::Keyword& keyword : c.extraKeywords()) {
        arrays.push_back({keyword.name.text(), toArray(keyword.value)});
    }
    for (std::size_t i = 0; i < c.rest().size(); ++i) {
        arrays.push_back({fmt::format("arr_{}", i), toArray(c.rest()[i])});
    }
    if (const auto path = arrayFileToWrite(c, ".npz")) {
        io::writeNpz(*path, arrays, packing);
    }
    return {};
}

} // namespace

void defineArrayFiles(script::ModuleBuilder& module) {
    module.function("load", "file, !mmap_mode=None, allow_pickle=False", loadArrayFile,
                    "Reads an array from a .npy file, or arrays by name from an .npz file. Nothing is ever unpickled.");
    module.function("save", "file, arr, allow_pickle=True", saveArrayFile, "Writes an array to a .npy file.");
    module.function(
        "savez", "file, *args, allow_pickle=True, **kwds",
        [](Call& c) { return saveArchive(c, io::ZipWriter::Packing::Stored); },
        "Writes arrays, by name, to an .npz file.");
    module.function(
        "savez_compressed", "file, *args, allow_pickle=True, **kwds",
        [](Call& c) { return saveArchive(c, io::ZipWriter::Packing::Deflated); }, "As savez, but the file is smaller.");
}

} // namespace td::numpy
