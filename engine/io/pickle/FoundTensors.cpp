#include "engine/io/pickle/FoundTensors.h"

#include "engine/base/Stop.h"
#include "engine/io/Refusals.h"
#include "engine/io/pickle/AllowList.h"
#include "engine/io/pickle/Tensors.h"
#include "engine/io/pickle/TorchFile.h"

#include <algorithm>

namespace td::io::pickle {
namespace {

class TensorSearch {
public:
    TensorSearch(const Graph& graph, const FilePath& path, std::vector<Text>& notices)
        : path_(path), notices_(notices), isVisited_(graph.nodes().size()) {}

    // A container that is shared is searched once, so the work is bounded by the pickle.
    void search(const Item& item, const std::string& name) {
        throwIfStopped();
        if (item.node() && isVisited_[item.node()->number]) {
            return;
        }
        const Kind kind = item.kind();
        if (kind == Kind::Name || item.isCallOf(Maker::EnumMember) ||
            (kind == Kind::Object && !isModule(*item.node()))) {
            const std::string& named = (kind == Kind::Name ? item : item.node()->callee).node()->text;
            if (!mayBeNamed(named)) {
                throw refused(named);
            }
        }
        if (const Tensor tensor = tensorOf(item)) {
            return keep(name, tensor);
        }
        if (kind < Kind::List) {
            hasPassedOver |= kind != Kind::None;
            return;
        }
        const Node& node = *item.node();
        if (kind == Kind::Storage) {
            return;
        }
        isVisited_[node.number] = true;
        const bool hasKeys = kind == Kind::Dict || kind == Kind::Call || node.base == Kind::Dict;
        for (std::size_t at = 0; at < node.items.size(); at += hasKeys ? 2 : 1) {
            search(node.items[at + hasKeys], joined(name, hasKeys ? node.items[at] : Item(), hasKeys ? at / 2 : at));
        }
        if (kind == Kind::Object || item.isCallOf(Maker::LibraryValue)) {
            search(node.state, name);
        }
        if (kind == Kind::Object || item.isCallOf(Maker::OrderedDict)) {
            search(node.arguments, name);
        }
    }

    NamedTensors found;
    bool hasPassedOver = false;

private:
    // Its class may be from any file of its maker's.
    static bool isModule(const Node& object) {
        const auto isParameters = [](const Item& key) { return key.node() && key.node()->text == "_parameters"; };
        return object.state.kind() == Kind::Dict &&
               std::any_of(object.state.node()->items.begin(), object.state.node()->items.end(), isParameters);
    }

    Tensor tensorOf(Item item) {
        item = item.isCallOf(Maker::Parameter) ? item.node()->arguments.items(1)[0] : item;
        if (item.isCallOf(Maker::Tensor) || item.isCallOf(Maker::EarlyTensor)) {
            return unpickledView(*item.node(), storageOfView(*item.node()).elements);
        }
        const bool isArray = item.isCallOf(Maker::Array) || item.isCallOf(Maker::ArrayInBuffer);
        return isArray ? unpickledArray(*item.node(), path_, notices_) : Tensor();
    }

    // Views and repeats count in full, since showing or converting them makes each one's elements.
    void keep(const std::string& name, const Tensor& tensor) {
        bytes_ += static_cast<double>(tensor.count()) * static_cast<double>(sizeOf(tensor.dtype())) +
                  static_cast<double>(2 * name.size() + sizeof(TensorBody));
        requireRoomToRead(path_, bytes_);
        const int times = ++timesNamed_[name];
        found.push_back({times == 1 ? name : fmt::format("{}#{}", name, times), tensor});
    }

    // A module's parts get the names that its state_dict gives them.
    static std::string joined(const std::string& name, const Item& key, std::size_t position) {
        constexpr std::size_t longestName = 1000;
        const bool isText = key.kind() == Kind::Text || key.kind() == Kind::OldText;
        const std::string part = isText && key.text().size() <= longestName ? key.text()
                                 : key.kind() == Kind::Integer              ? std::to_string(key.integer())
                                                                            : std::to_string(position);
        if (part == "_modules" || part == "_parameters" || part == "_buffers" || name.size() > longestName) {
            return name;
        }
        return name.empty() ? part : name + '.' + part;
    }

    const FilePath& path_;
    std::vector<Text>& notices_;
    std::vector<bool> isVisited_;
    std::map<std::string, int> timesNamed_;
    double bytes_ = 0;
};

} // namespace

NamedTensors findTensors(const Graph& graph, const std::string& loneName, const FilePath& path,
                         std::vector<Text>& notices) {
    TensorSearch search(graph, path, notices);
    namingFile(path, [&] { search.search(graph.root, ""); });
    if (search.found.empty()) {
        throw damagedFile(path, Text("it holds no tensors.")).withHint(Text("Read its other values with torch.load."));
    }
    if (search.found.front().name.empty()) {
        search.found.front().name = loneName;
    }
    if (search.hasPassedOver) {
        notices.emplace_back(
            "Only the tensors were taken. torch.load also gives the file's numbers, text and objects.");
    }
    return std::move(search.found);
}

} // namespace td::io::pickle
