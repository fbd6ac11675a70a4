#include "engine/io/pickle/Decoder.h"

#include "engine/io/pickle/AllowList.h"
#include "engine/io/pickle/Opcodes.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>

namespace td::io::pickle {
namespace {

class PickleDecoder {
public:
    PickleDecoder(Input& input, Graph& graph) : input_(input), graph_(graph) {}

    Item run() {
        if (!input_.has(1)) {
            throw Error("EOFError", Text("Ran out of input"));
        }
        constexpr std::size_t stepsPerCharge = 256;
        constexpr std::size_t mostBytesPerStep = 64; // on the stack, among the marks or in the memo
        for (std::size_t step = 1;; ++step) {
            const auto op = static_cast<Op>(input_.take(1)[0]);
            if (op == Op::Stop) {
                return pop();
            }
            if (step % stepsPerCharge == 0) {
                graph_.charge(stepsPerCharge * mostBytesPerStep);
            }
            if (!arrange(op)) {
                const Item made = make(op);
                stack_.push_back(made);
            }
        }
    }

private:
    // The instructions that give no new value.
    bool arrange(Op op) {
        switch (op) {
        case Op::Protocol:
            if (const std::uint64_t protocol = input_.number(1); protocol > highestProtocol) {
                throw Error("ValueError", Text("unsupported pickle protocol: {}", protocol));
            }
            break;
        case Op::Frame: input_.has(input_.number(8)); break;
        case Op::Mark: marks_.push_back(stack_.size()); break;
        case Op::Pop: !marks_.empty() && marks_.back() == stack_.size() ? popToMark() : popLast(1); break;
        case Op::PopMark: popToMark(); break;
        case Op::PutLine: memo_[integerIn(input_.line()).integer()] = top(); break;
        case Op::Put1: memo_[input_.number(1)] = top(); break;
        case Op::Put4: memo_[input_.number(4)] = top(); break;
        case Op::Memoize: memo_.insert_or_assign(memo_.end(), memo_.size(), top()); break;
        case Op::Append: extend(popLast(1), Kind::List); break;
        case Op::Appends: extend(popToMark(), Kind::List); break;
        case Op::SetItem: extend(popLast(2), Kind::Dict); break;
        case Op::SetItems: extend(paired(popToMark()), Kind::Dict); break;
        case Op::AddItems: extend(popToMark(), Kind::Set); break;
        case Op::Build: {
            const Item state = pop();
            top().as(top().kind() == Kind::Call ? Kind::Call : Kind::Object).state = state;
            break;
        }
        default: return false;
        }
        return true;
    }

    Item make(Op op) {
        switch (op) {
        case Op::Duplicate: return top();
        case Op::GetLine: return recall(integerIn(input_.line()).integer());
        case Op::Get1: return recall(input_.number(1));
        case Op::Get4: return recall(input_.number(4));
        case Op::None: return {};
        case Op::True: return Item::ofBool(true);
        case Op::False: return Item::ofBool(false);
        case Op::IntegerLine:
        case Op::LongLine: return integerIn(input_.line());
        case Op::Integer1: return Item::ofInteger(static_cast<std::int64_t>(input_.number(1)));
        case Op::Integer2: return Item::ofInteger(static_cast<std::int64_t>(input_.number(2)));
        case Op::Integer4: return signedInteger(input_.take(4));
        case Op::Long1: return signedInteger(counted(1));
        case Op::Long4: return signedInteger(counted(4));
        case Op::FloatLine: return floatIn(input_.line());
        case Op::Float8: return Item::ofFloat(std::bit_cast<double>(__builtin_bswap64(input_.number(8))));
        case Op::OldTextLine: return graph_.add(Kind::OldText, unescapeOldText(input_.line()));
        case Op::OldText1: return countedNode(Kind::OldText, 1);
        case Op::OldText4: return countedNode(Kind::OldText, 4);
        case Op::TextLine: return graph_.text(unescapeText(input_.line()));
        case Op::Text1: return countedNode(Kind::Text, 1);
        case Op::Text4: return countedNode(Kind::Text, 4);
        case Op::Text8: return countedNode(Kind::Text, 8);
        case Op::Bytes1: return countedNode(Kind::Bytes, 1);
        case Op::Bytes4: return countedNode(Kind::Bytes, 4);
        case Op::Bytes8: return countedNode(Kind::Bytes, 8);
        case Op::ByteArray8: return countedNode(Kind::ByteArray, 8);
        case Op::EmptyList: return graph_.add(Kind::List);
        case Op::List: return graph_.add(Kind::List, popToMark());
        case Op::EmptyTuple: return graph_.add(Kind::Tuple);
        case Op::Tuple: return graph_.tuple(popToMark());
        case Op::TupleOf1: return graph_.tuple(popLast(1));
        case Op::TupleOf2: return graph_.tuple(popLast(2));
        case Op::TupleOf3: return graph_.tuple(popLast(3));
        case Op::EmptyDict: return graph_.add(Kind::Dict);
        case Op::Dict: return graph_.add(Kind::Dict, paired(popToMark()));
        case Op::EmptySet: return graph_.add(Kind::Set);
        case Op::FrozenSet: return graph_.add(Kind::FrozenSet, popToMark());
        case Op::NameLines: return nameInLines();
        case Op::StackName: {
            const std::vector<Item> parts = popLast(2);
            return graph_.name(parts[0].text(), parts[1].text());
        }
        case Op::Reduce: return call(popLast(2));
        case Op::NewObject: {
            const std::vector<Item> parts = popLast(2);
            return object(parts[0], parts[1]);
        }
        case Op::NewObjectWithKeywords: throw refused(popLast(3)[0].as(Kind::Name).text);
        case Op::OldInstance: throw refused(nameInLines().node()->text);
        case Op::OldObject: throw refused(graph_.tuple(popToMark()).items(1)[0].as(Kind::Name).text);
        case Op::PersistentId: return persistent(pop());
        default: throw damaged();
        }
    }

    Item call(const std::vector<Item>& calleeAndArguments) {
        const std::string& name = calleeAndArguments[0].as(Kind::Name).text;
        const Item arguments = calleeAndArguments[1].as(Kind::Tuple);
        const Maker maker = makerCalled(name).value_or(Maker::EnumMember);
        switch (maker) {
        case Maker::EnumMember:
            if (arguments.items().size() != 1 || !mayNameEnum(name)) {
                throw refused(name);
            }
            break;
        case Maker::Set:
        case Maker::FrozenSet:
            return graph_.add(maker == Maker::Set ? Kind::Set : Kind::FrozenSet,
                              arguments.items().empty() ? arguments.items() : arguments.items()[0].items());
        case Maker::EmptyBytes: return arguments.items().empty() ? graph_.add(Kind::Bytes) : throw refused(name);
        case Maker::EncodedBytes:
            return arguments.items(2)[1].text() == "latin1"
                       ? graph_.add(Kind::Bytes, latin1OfText(arguments.items()[0].text()))
                       : throw refused(name);
        case Maker::PlainObject: {
            const std::vector<Item>& parts = arguments.items(3); // the class, its built-in base, and that one's value
            const Kind base = parts[2].kind();
            const Item made = object(parts[0], base == Kind::Tuple ? parts[2] : graph_.tuple({}));
            if (base == Kind::List || base == Kind::Dict) {
                graph_.charge(parts[2].node()->items.size() * sizeof(Item));
                made.node()->base = base;
                made.node()->items = parts[2].node()->items;
            } else if (base != Kind::Tuple && base != Kind::None) {
                throw refused(parts[0].node()->text);
            }
            return made;
        }
        case Maker::Attribute: return attribute(arguments.items(2)[0].as(Kind::Name), arguments.items()[1].text());
        default: break;
        }
        Node& node = graph_.add(Kind::Call);
        node.maker = maker;
        node.callee = calleeAndArguments[0];
        node.arguments = arguments;
        return node;
    }

    // It only lengthens a name, which must still pass the allow-list.
    Item attribute(const Node& owner, const std::string& name) {
        if (owner.text == "torch._C._VariableFunctionsClass") {
            return graph_.name("torch", name);
        }
        return graph_.name(owner.text.substr(0, owner.moduleLength),
                           owner.text.substr(owner.moduleLength + 1) + '.' + name);
    }

    Item object(const Item& type, const Item& arguments) {
        Node& node = graph_.add(Kind::Object);
        node.callee = type.as(Kind::Name);
        node.arguments = arguments;
        return node;
    }

    // PyTorch's early format also gives a module's class so, beside its source, which is passed over.
    Item persistent(const Item& identity) {
        if (identity.items(2)[0].text() == "module") {
            return identity.items()[1].as(Kind::Name);
        }
        Node& storage = graph_.add(Kind::Storage);
        storage.arguments = identity;
        return storage;
    }

    Item nameInLines() {
        const std::string module = input_.line();
        return graph_.name(module, input_.line());
    }

    std::string_view counted(int lengthBytes) { return input_.take(input_.number(lengthBytes)); }
    Item countedNode(Kind kind, int lengthBytes) { return graph_.add(kind, std::string(counted(lengthBytes))); }

    Item signedInteger(std::string_view bytes) {
        if (bytes.size() > sizeof(std::int64_t)) {
            return graph_.add(Kind::LongInteger);
        }
        std::int64_t value = !bytes.empty() && (bytes.back() & 0x80) != 0 ? -1 : 0;
        std::memcpy(&value, bytes.data(), bytes.size());
        return Item::ofInteger(value);
    }

    Item integerIn(std::string_view line) {
        if (line == "00" || line == "01") {
            return Item::ofBool(line == "01");
        }
        line.remove_suffix(line.ends_with('L'));
        std::int64_t value = 0;
        const auto [end, failure] = std::from_chars(line.data(), line.data() + line.size(), value);
        if (line.empty() || end != line.data() + line.size()) {
            throw damaged();
        }
        return failure == std::errc() ? Item::ofInteger(value) : graph_.add(Kind::LongInteger);
    }

    static Item floatIn(std::string_view line) {
        double value = 0;
        const auto [end, failure] = std::from_chars(line.data(), line.data() + line.size(), value);
        return failure == std::errc() && end == line.data() + line.size() ? Item::ofFloat(value) : throw damaged();
    }

    static std::vector<Item> paired(std::vector<Item> items) {
        return items.size() % 2 == 0 ? std::move(items) : throw damaged();
    }

    void extend(const std::vector<Item>& items, Kind kind) {
        const bool isDerived = top().kind() == Kind::Object && kind != Kind::Set &&
                               (top().node()->base == Kind::None || top().node()->base == kind);
        Node& target = top().as(isDerived                                          ? Kind::Object
                                : kind == Kind::Dict && top().kind() == Kind::Call ? Kind::Call
                                                                                   : kind);
        target.base = isDerived ? kind : Kind::None;
        target.items.insert(target.items.end(), items.begin(), items.end());
    }

    Item recall(std::uint64_t key) const {
        const auto found = memo_.find(key);
        return found != memo_.end() ? found->second : throw damaged();
    }

    void requireAboveMark(std::size_t count) const {
        if (stack_.size() < count + (marks_.empty() ? 0 : marks_.back())) {
            throw damaged();
        }
    }

    Item top() const {
        requireAboveMark(1);
        return stack_.back();
    }

    Item pop() { return popLast(1).front(); }

    std::vector<Item> popLast(std::size_t count) {
        requireAboveMark(count);
        std::vector<Item> items(stack_.end() - static_cast<std::ptrdiff_t>(count), stack_.end());
        stack_.resize(stack_.size() - count);
        return items;
    }

    std::vector<Item> popToMark() {
        if (marks_.empty()) {
            throw damaged();
        }
        std::vector<Item> items = popLast(stack_.size() - marks_.back());
        marks_.pop_back();
        return items;
    }

    Input& input_;
    Graph& graph_;
    std::vector<Item> stack_;
    std::vector<std::size_t> marks_;
    std::map<std::uint64_t, Item> memo_; // the keys are the pickle's choice, so they size nothing
};

} // namespace

Item decode(Input& input, Graph& graph) {
    return PickleDecoder(input, graph).run();
}

} // namespace td::io::pickle
