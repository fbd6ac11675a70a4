#include "engine/io/pickle/TorchFile.h"

#include "engine/base/Memory.h"
#include "engine/io/Elements.h"
#include "engine/io/pickle/AllowList.h"
#include "engine/io/pickle/Decoder.h"
#include "engine/io/pickle/Encoder.h"
#include "engine/io/pickle/Tensors.h"
#include "engine/ops/creation/Creation.h"
#include "engine/ops/creation/Host.h"

#include <algorithm>

namespace td::io::pickle {
namespace {

constexpr std::string_view earlyTorchMagic = "\x8A\x0A\x6C\xFC\x9C\x46\xF9\x20\x6A\xA8\x50\x19";
constexpr std::int64_t earlyTorchVersion = 1001;
constexpr std::string_view torchPickleEntry = "data.pkl";

// A Storage is identified by ('storage', class, key, device, count), and in the early format by one item more.
struct StorageFacts {
    explicit StorageFacts(const Node& storage)
        : dtype(dtypeOfStorageClass(storage.arguments.items(5)[1])), key(storage.arguments.items()[2].text()),
          device(storage.arguments.items()[3].text()), count(storage.arguments.items()[4].integer()) {
        const std::vector<Item>& all = storage.arguments.items();
        constexpr std::size_t longestWord = 100;
        if (all[0].text() != "storage" || count < 0 || count > INT64_MAX / 16 ||
            std::max(key.size(), device.size()) > longestWord || (all.size() > 5 && all[5].kind() != Kind::None)) {
            throw damaged();
        }
    }

    DType dtype;
    const std::string& key;
    const std::string& device;
    std::int64_t count;
};

// The Storages from the Node `first` on, by key.
using StoragesByKey = std::map<std::string, std::vector<Node*>>;

StoragesByKey storagesIn(Graph& graph, std::size_t first) {
    StoragesByKey storages;
    for (std::size_t number = first; number < graph.nodes().size(); ++number) {
        if (Node& node = graph.nodes()[number]; node.kind == Kind::Storage) {
            storages[StorageFacts(node).key].push_back(&node);
        }
    }
    return storages;
}

void giveElements(const std::vector<Node*>& storages, const Tensor& elements) {
    for (Node* storage : storages) {
        const StorageFacts facts(*storage);
        if (facts.count != elements.count() || (facts.dtype != elements.dtype() && facts.count > 0)) {
            throw damaged();
        }
        storage->elements = facts.count > 0 ? elements : ops::empty({0}, facts.dtype);
        storage->text = facts.device;
    }
}

Item readEarlyFormat(Graph& graph, std::string_view bytes, const FilePath& path) {
    Input input(bytes);
    const std::size_t first = graph.nodes().size();
    if (!isEarlyTorchFile(bytes) || decode(input, graph).kind() != Kind::LongInteger ||
        decode(input, graph).integer() != earlyTorchVersion) {
        throw damaged();
    }
    decode(input, graph); // facts about the machine, which PyTorch does not heed either
    const Item value = decode(input, graph);
    const Item keys = decode(input, graph);
    StoragesByKey waiting = storagesIn(graph, first);
    for (const Item& key : keys.items()) {
        const auto entry = waiting.extract(key.text());
        if (!entry) {
            throw damaged();
        }
        const StorageFacts facts(*entry.mapped().front());
        input.number(8); // the count again
        giveElements(entry.mapped(), readElements(input.take(facts.count * sizeOf(facts.dtype)), {facts.count},
                                                  facts.dtype, std::endian::little, path));
    }
    return waiting.empty() ? value : throw damaged();
}

// An embedded storage holds no further one: that would be left a Call, which nothing takes for a Storage.
void finishReading(Graph& graph, const FilePath& path) {
    for (std::size_t number = 0, count = graph.nodes().size(); number < count; ++number) {
        Node& node = graph.nodes()[number];
        if (node.kind == Kind::Storage && !node.elements) {
            throw damaged();
        }
        if (Item(node).isCallOf(Maker::StorageInBytes)) {
            const std::string& bytes = node.arguments.items(1)[0].bytes();
            graph.charge(bytes.size()); // so that reading the same bytes again and again comes to an end
            const Node& inner = readEarlyFormat(graph, bytes, path).as(Kind::Storage);
            node = {.kind = Kind::Storage, .number = number, .text = inner.text, .elements = inner.elements};
        }
    }
    checkExtent(graph, "UnpicklingError");
}

// With its slash, or empty if this is no file of PyTorch's.
std::string torchFolderIn(const ZipReader& archive) {
    const std::string first = archive.names().empty() ? "" : archive.names().front();
    std::string folder = first.substr(0, first.find('/') + 1);
    return archive.has(folder + std::string(torchPickleEntry)) ? folder : "";
}

Tensor readStorageEntry(const ZipReader& archive, const std::string& name, const StorageFacts& facts,
                        std::endian order) {
    const std::uint64_t bytes = facts.count * sizeOf(facts.dtype);
    if (archive.sizeOf(name) != bytes || order != std::endian::native || facts.dtype == DType::Bool) {
        return readElements(archive.read(name), {facts.count}, facts.dtype, order, archive.path());
    }
    Tensor elements = ops::empty({facts.count}, facts.dtype);
    archive.readInto(name, reinterpret_cast<char*>(elements.writableData()));
    elements.storage().setUninitialised(false);
    return elements;
}

void readZipFormat(Graph& graph, const ZipReader& archive) {
    const std::string folder = torchFolderIn(archive);
    if (folder.empty()) {
        throw damagedFile(archive.path(), Text("it is a zip archive, but torch.save did not write it."));
    }
    if (archive.has(folder + "constants.pkl")) {
        throw damagedFile(archive.path(), Text("it is a TorchScript program, which TensorDesk does not run."))
            .withHint(Text("Where it was made, save model.state_dict() instead."));
    }
    archive.requireRoomForAll();
    const bool isBig = archive.has(folder + "byteorder") && archive.read(folder + "byteorder") == "big";
    const std::string pickled = archive.read(folder + std::string(torchPickleEntry));
    Input input(pickled);
    graph.root = decode(input, graph);
    const std::string storageFolder = folder + "data/";
    for (const auto& [key, storages] : storagesIn(graph, 0)) {
        giveElements(storages, readStorageEntry(archive, storageFolder + key, StorageFacts(*storages.front()),
                                                isBig ? std::endian::big : std::endian::little));
    }
    finishReading(graph, archive.path());
}

} // namespace

bool isTorchZip(const ZipReader& archive) {
    return !torchFolderIn(archive).empty();
}

bool isEarlyTorchFile(std::string_view bytes) {
    return bytes.starts_with('\x80') && bytes.substr(0, 32).find(earlyTorchMagic) != std::string_view::npos;
}

void readTorchFile(Graph& graph, const FilePath& path) {
    if (isZip(readFileStart(path, 4))) {
        namingFile(path, [&] { readZipFormat(graph, ZipReader(path)); });
    } else {
        parseTorchFile(graph, readFile(path), path);
    }
}

void parseTorchFile(Graph& graph, std::string_view bytes, const FilePath& path) {
    namingFile(path, [&] {
        if (isZip(bytes)) {
            return readZipFormat(graph, ZipReader(bytes, path));
        }
        if (!isEarlyTorchFile(bytes)) {
            throw wrongFormat(bytes, "torch.save", path);
        }
        graph.root = readEarlyFormat(graph, bytes, path);
        finishReading(graph, path);
    });
}

void readPickle(Graph& graph, Input& input, const FilePath& path) {
    namingFile(path, [&] {
        graph.root = decode(input, graph);
        finishReading(graph, path);
    });
}

Node& addStorage(Graph& graph, const Tensor& tensor, std::size_t key) {
    const auto count = static_cast<std::int64_t>(tensor.storage().bytes() / sizeOf(tensor.dtype()));
    Node& storage = graph.add(Kind::Storage, tensor.device().isCpu() ? "cpu" : nameOf(tensor.device()));
    storage.elements = tensor.alias({{count}, {1}});
    storage.arguments =
        graph.tuple({graph.text("storage"), storageClassOf(graph, tensor.dtype()), graph.text(std::to_string(key)),
                     graph.text(storage.text), Item::ofInteger(count)});
    return storage;
}

Node& addEmbeddedStorage(Graph& graph, const Tensor& tensor) {
    Graph inner;
    inner.root = addStorage(inner, tensor, 0);
    return graph.call(Maker::StorageInBytes, {graph.add(Kind::Bytes, earlyTorchFileOf(inner, 2))});
}

std::string earlyTorchFileOf(Graph& graph, int protocol) {
    const StoragesByKey storages = storagesIn(graph, 0);
    Node& keys = graph.add(Kind::List);
    std::size_t elementBytes = 0;
    for (const auto& [key, nodes] : storages) {
        keys.items.push_back(graph.text(key));
        nodes.front()->arguments.node()->items.emplace_back();
        elementBytes += sizeof(std::int64_t) + nodes.front()->elements.storage().bytes();
    }
    const Item machine = graph.add(Kind::Dict, {graph.text("protocol_version"), Item::ofInteger(earlyTorchVersion),
                                                graph.text("little_endian"), Item::ofBool(true)});
    std::string bytes = fmt::format("\x80\2{}.", earlyTorchMagic);
    for (const Item& part : {Item::ofInteger(earlyTorchVersion), machine, graph.root, Item(keys)}) {
        bytes += encode(graph, part, protocol);
    }
    memory::require(bytes.size() + elementBytes);
    bytes.reserve(bytes.size() + elementBytes);
    for (const auto& [key, nodes] : storages) {
        const Tensor elements = ops::onHost(nodes.front()->elements);
        const std::int64_t count = elements.count();
        bytes.append(reinterpret_cast<const char*>(&count), sizeof count).append(bytesOf(elements));
    }
    return bytes;
}

void writeTorchFile(Graph& graph, ZipWriter& archive, int protocol) {
    const std::string folder = "archive/";
    archive.add(folder + std::string(torchPickleEntry), encode(graph, graph.root, protocol));
    archive.add(folder + "byteorder", "little");
    for (const Node& node : graph.nodes()) {
        if (node.kind == Kind::Storage) {
            archive.add(fmt::format("{}data/{}", folder, StorageFacts(node).key), "", node.elements);
        }
    }
    archive.add(folder + "version", "3\n");
    archive.commit();
}

void namingFile(const FilePath& path, const std::function<void()>& read) {
    try {
        read();
    } catch (Error& error) {
        if (error.className == "UnpicklingError") {
            error.message = damagedFile(path, error.message).message;
        }
        throw;
    }
}

} // namespace td::io::pickle
