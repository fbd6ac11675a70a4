#include "engine/io/pickle/Encoder.h"

#include "engine/base/Memory.h"
#include "engine/base/Stop.h"
#include "engine/io/pickle/AllowList.h"
#include "engine/io/pickle/Input.h"
#include "engine/io/pickle/Opcodes.h"

#include <algorithm>
#include <bit>
#include <span>
#include <unordered_map>

namespace td::io::pickle {
namespace {

constexpr std::size_t itemsPerBatch = 1000;
constexpr std::size_t usualFrameBytes = 1 << 16;

class PickleEncoder {
public:
    PickleEncoder(Graph& graph, int protocol) : graph_(graph), protocol_(protocol) {}

    std::string run(const Item& value) {
        if (isBinary()) {
            put(Op::Protocol, protocol_, 1);
            done_ = std::exchange(frame_, {});
        }
        write(value);
        put(Op::Stop);
        endFrame();
        return std::move(done_);
    }

private:
    bool isBinary() const { return protocol_ >= 2; }

    void put(Op op, std::uint64_t operand = 0, int bytes = 0) {
        frame_ += static_cast<char>(op);
        frame_.append(reinterpret_cast<const char*>(&operand), bytes);
    }

    void putLine(Op op, std::string_view line) {
        put(op);
        frame_.append(line) += '\n';
    }

    void endFrame() {
        throwIfStopped();
        memory::require(done_.size() + frame_.size());
        if (const std::uint64_t size = frame_.size(); protocol_ >= 4 && size >= 4) {
            done_ += static_cast<char>(Op::Frame);
            done_.append(reinterpret_cast<const char*>(&size), sizeof size);
        }
        done_ += frame_;
        frame_.clear();
    }

    void write(const Item& item) {
        if (frame_.size() >= usualFrameBytes) {
            endFrame();
        }
        switch (item.kind()) {
        case Kind::None: return put(Op::None);
        case Kind::Bool:
            return isBinary() ? put(item.integer() != 0 ? Op::True : Op::False)
                              : putLine(Op::IntegerLine, item.integer() != 0 ? "01" : "00");
        case Kind::Integer: return writeInteger(item.integer());
        case Kind::Float:
            return isBinary() ? put(Op::Float8, __builtin_bswap64(std::bit_cast<std::uint64_t>(item.real())), 8)
                              : putLine(Op::FloatLine, fmt::format("{}", item.real()));
        default:
            if (!recall(*item.node())) {
                writeNode(*item.node());
            }
        }
    }

    void writeNode(const Node& node) {
        switch (node.kind) {
        case Kind::Text:
            if (isBinary()) {
                writeCounted(node.text, protocol_ >= 4 ? Op::Text1 : Op::Text4, Op::Text4, Op::Text8);
            } else {
                putLine(Op::TextLine, escapeText(node.text));
            }
            return remember(node);
        case Kind::Bytes: return writeBytes(node);
        case Kind::Name: return writeName(node);
        case Kind::Tuple: return writeTuple(node);
        case Kind::List:
            writeEmpty(node, Op::EmptyList, Op::List);
            return writeBatches(node.items, 1, Op::Append, Op::Appends);
        case Kind::Dict:
            writeEmpty(node, Op::EmptyDict, Op::Dict);
            return writeBatches(node.items, 2, Op::SetItem, Op::SetItems);
        case Kind::Set:
        case Kind::FrozenSet: return writeSet(node);
        case Kind::Call: return writeMade(node, node.callee, node.arguments, Op::Reduce);
        case Kind::Object: return writeObject(node);
        case Kind::Storage: write(node.arguments); return put(Op::PersistentId);
        default: throw damaged();
        }
    }

    void writeInteger(std::int64_t value) {
        const auto bits = static_cast<std::uint64_t>(value);
        const int bytes = static_cast<int>(std::bit_width(value < 0 ? ~bits : bits)) / 8 + 1;
        if (!isBinary()) {
            putLine(bytes > 4 ? Op::LongLine : Op::IntegerLine, std::to_string(value) + (bytes > 4 ? "L" : ""));
        } else if (bits <= UINT16_MAX) {
            bits <= UINT8_MAX ? put(Op::Integer1, bits, 1) : put(Op::Integer2, bits, 2);
        } else if (bytes <= 4) {
            put(Op::Integer4, bits, 4);
        } else {
            put(Op::Long1, bytes, 1);
            frame_.append(reinterpret_cast<const char*>(&bits), bytes);
        }
    }

    // A long one goes between frames.
    void writeCounted(std::string_view bytes, Op small, Op usual, Op huge) {
        const bool isLong = bytes.size() >= usualFrameBytes;
        if (isLong) {
            endFrame();
        }
        if (bytes.size() <= UINT8_MAX && small != usual) {
            put(small, bytes.size(), 1);
        } else {
            bytes.size() <= UINT32_MAX ? put(usual, bytes.size(), 4) : put(huge, bytes.size(), 8);
        }
        if (isLong) {
            memory::require(done_.size() + bytes.size());
            done_.reserve(done_.size() + bytes.size() + usualFrameBytes);
            done_ += std::exchange(frame_, {});
        }
        (isLong ? done_ : frame_) += bytes;
    }

    void writeBytes(const Node& node) {
        if (protocol_ >= 3) {
            writeCounted(node.text, Op::Bytes1, Op::Bytes4, Op::Bytes8);
            return remember(node);
        }
        writeAs(node, graph_.call(Maker::EncodedBytes, {graph_.text(textOfLatin1(node.text)), graph_.text("latin1")}));
    }

    void writeName(const Node& node) {
        const std::string module = node.text.substr(0, node.moduleLength);
        const std::string name = node.text.substr(node.moduleLength + 1);
        if (protocol_ >= 4) {
            write(graph_.text(module));
            write(graph_.text(name));
            put(Op::StackName);
        } else if (const std::size_t dot = name.rfind('.'); dot != std::string::npos) {
            return writeAs(node, graph_.call(Maker::Attribute, {graph_.name(module, name.substr(0, dot)),
                                                                graph_.text(name.substr(dot + 1))}));
        } else {
            const Spelling spelling = protocol_ < 3 ? python2Spelling(module, name) : Spelling(module, name);
            putLine(Op::NameLines, fmt::format("{}\n{}", spelling.first, spelling.second));
        }
        remember(node);
    }

    void writeTuple(const Node& node) {
        constexpr Op shortForms[] = {Op::EmptyTuple, Op::TupleOf1, Op::TupleOf2, Op::TupleOf3};
        const bool isShort = isBinary() && node.items.size() < std::size(shortForms);
        isShort ? writeAll(node.items) : writeMarked(node.items);
        put(isShort ? shortForms[node.items.size()] : Op::Tuple);
        if (!node.items.empty()) {
            settle(node);
        }
    }

    void writeSet(const Node& node) {
        if (protocol_ < 4) {
            const Maker maker = node.kind == Kind::Set ? Maker::Set : Maker::FrozenSet;
            writeAs(node, graph_.call(maker, {graph_.add(Kind::List, node.items)}));
        } else if (node.kind == Kind::Set) {
            writeEmpty(node, Op::EmptySet, Op::EmptySet);
            writeBatches(node.items, 1, Op::AddItems, Op::AddItems);
        } else {
            writeMarked(node.items);
            put(Op::FrozenSet);
            settle(node);
        }
    }

    void writeObject(const Node& node) {
        if (isBinary()) {
            return writeMade(node, node.callee, node.arguments, Op::NewObject);
        }
        const bool isTuple = !node.arguments.items().empty();
        if (node.base != Kind::None) { // made empty and then filled, since its items may lead back to it
            const Item base = graph_.name("builtins", node.base == Kind::List ? "list" : "dict");
            return writeAs(node, graph_.call(Maker::PlainObject, {node.callee, base, graph_.add(node.base)}));
        }
        writeAs(node,
                graph_.call(Maker::PlainObject, {node.callee, graph_.name("builtins", isTuple ? "tuple" : "object"),
                                                 isTuple ? node.arguments : Item()}));
    }

    void writeAs(const Node& node, const Node& call) { writeMade(node, call.callee, call.arguments, Op::Reduce); }

    void writeMade(const Node& node, const Item& callee, const Item& arguments, Op making) {
        write(callee);
        write(arguments);
        put(making);
        if (!settle(node)) {
            return;
        }
        if (node.base == Kind::List) {
            writeBatches(node.items, 1, Op::Append, Op::Appends);
        } else if (node.kind == Kind::Call || node.base == Kind::Dict) {
            writeBatches(node.items, 2, Op::SetItem, Op::SetItems);
        }
        if (node.state.kind() != Kind::None) {
            write(node.state);
            put(Op::Build);
        }
    }

    void writeEmpty(const Node& node, Op empty, Op fromMark) {
        if (!isBinary()) {
            put(Op::Mark);
        }
        put(isBinary() ? empty : fromMark);
        remember(node);
    }

    void writeAll(std::span<const Item> items) {
        for (const Item& item : items) {
            write(item);
        }
    }

    void writeMarked(std::span<const Item> items) {
        put(Op::Mark);
        writeAll(items);
    }

    // An entry is `width` items.
    void writeBatches(std::span<const Item> items, std::size_t width, Op single, Op many) {
        const bool isOneByOne = !isBinary() || (items.size() == width && single != many);
        while (!items.empty()) {
            const auto batch = items.first(isOneByOne ? width : std::min(items.size(), itemsPerBatch * width));
            isOneByOne ? writeAll(batch) : writeMarked(batch);
            put(isOneByOne ? single : many);
            items = items.subspan(batch.size());
        }
    }

    // Remembers a value that is made after its parts. If a cycle through those has made it already, that one takes
    // its place, and the result is false.
    bool settle(const Node& node) {
        if (memo_.contains(&node)) {
            put(Op::Pop);
            return !recall(node);
        }
        remember(node);
        return true;
    }

    void remember(const Node& node) {
        const std::size_t key = memo_.size();
        memo_[&node] = key;
        protocol_ >= 4 ? put(Op::Memoize) : putKey(key, Op::PutLine, Op::Put1, Op::Put4);
    }

    bool recall(const Node& node) {
        const auto found = memo_.find(&node);
        if (found != memo_.end()) {
            putKey(found->second, Op::GetLine, Op::Get1, Op::Get4);
        }
        return found != memo_.end();
    }

    void putKey(std::size_t key, Op line, Op small, Op usual) {
        !isBinary() ? putLine(line, std::to_string(key)) : key <= UINT8_MAX ? put(small, key, 1) : put(usual, key, 4);
    }

    Graph& graph_;
    int protocol_;
    std::string done_;
    std::string frame_;
    std::unordered_map<const Node*, std::size_t> memo_;
};

} // namespace

std::string encode(Graph& graph, const Item& value, int protocol) {
    return PickleEncoder(graph, protocol).run(value);
}

} // namespace td::io::pickle
