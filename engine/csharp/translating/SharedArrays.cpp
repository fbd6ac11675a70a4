#include "engine/csharp/translating/Translator.h"

#include <algorithm>

// TorchSharp's from_array shares the array's memory. An array is a Python list, which cannot be shared, so its one
// variable becomes a view of the tensor. One that has other names is copied, and refused if the program could tell.
namespace td::csharp {
namespace {

// "rows[]" for `this.rows[i]`, and "Load()" for what that gives. Empty for what has no name.
std::string holderOf(const Node& node) {
    switch (node.kind) {
    case Kind::Name:
    case Kind::Member:
    case Kind::Declared: return node.text;
    case Kind::Index: return holderOf(node[0]) + "[]";
    case Kind::Call: return node[0].text + "()";
    case Kind::Group:
    case Kind::Cast:
    case Kind::As:
    case Kind::Assign: return holderOf(node[0]);
    default: return {};
    }
}

// Whether it is a tensor's method whose result may lie in the same memory.
bool keepsMemory(const Node& node) {
    return node.kind == Kind::Call && node[0].kind == Kind::Member &&
           (node[0].text.ends_with('_') ||
            isOneOf(node[0].text, "view view_as reshape flatten unflatten squeeze unsqueeze t transpose permute "
                                  "swapaxes movedim narrow select slice diagonal expand detach contiguous cpu alias"));
}

// Where the program hands a value from one name to another, and changes one in place. It goes by names alone.
class ArrayFlow {
public:
    ArrayFlow(const Node& program, const Node& call) : call_(call) {
        findMethods(program);
        walk(program);
    }

    bool hasOtherNames() const {
        return std::ranges::any_of(links_,
                                   [&](const Link& link) { return link.from == array() || link.to == array(); });
    }

    // Whether the array or the tensor may be changed, under any name, once the tensor has been made.
    bool changesLater() const { return changesLater(array(), false) || changesLater(tensor, true); }

private:
    struct Local { // a variable that starts as a new array
        std::size_t loopDepth = 0;
        std::uint32_t leavesAt = UINT32_MAX;
    };
    struct Link {
        std::string from;
        std::string to;
    };
    struct Change {
        std::string holder;
        std::uint32_t place = 0;
        std::shared_ptr<Local> own;
    };
    static constexpr const char* tensor = "(the tensor)";

    std::string array() const { return holderOf(call_[1]); }

    // A part of a tensor is a view of it, and a part of an array is a copy.
    bool changesLater(const std::string& start, bool sharesParts) const {
        std::set<std::string> names{start};
        const auto isShared = [&](std::string name) {
            while (sharesParts && !names.contains(name) && name.ends_with("[]")) {
                name.resize(name.size() - 2);
            }
            return names.contains(name);
        };
        for (std::size_t count = 0; std::exchange(count, names.size()) != names.size();) {
            for (const Link& link : links_) {
                if (isShared(link.from) || names.contains(link.to)) {
                    names.insert({link.from, link.to});
                }
            }
        }
        return std::ranges::any_of(changes_, [&](const Change& change) {
            return isShared(change.holder) && (!change.own || change.place >= change.own->leavesAt);
        });
    }

    std::string memoryOf(const Node& node) const {
        return &node == &call_            ? tensor
               : keepsMemory(node)        ? memoryOf(node[0][0])
               : node.kind == Kind::Index ? memoryOf(node[0]) + "[]"
                                          : holderOf(node);
    }

    void findMethods(const Node& node) {
        if (node.kind == Kind::Method) {
            methods_.emplace(node.text, &node[0]);
        } else if (node.kind == Kind::Class) {
            methods_.emplace(node.text, &node[1]);
        }
        std::ranges::for_each(node.parts, [&](const Node& part) { findMethods(part); });
    }

    std::shared_ptr<Local> localCalled(const std::string& name) const {
        const auto found = locals_.find(name);
        return found == locals_.end() ? nullptr : found->second;
    }

    void handOn(const Node& value) {
        if (const auto own = localCalled(holderOf(value))) {
            const std::uint32_t place = own->loopDepth < loops_.size() ? loops_[own->loopDepth] : value.span.begin;
            own->leavesAt = std::min(own->leavesAt, place);
        }
    }

    // False if the value is a new one.
    bool link(const Node& value, const std::string& to) {
        if (value.kind == Kind::Choice) {
            const bool linksFirst = link(value[1], to);
            return link(value[2], to) || linksFirst;
        }
        if (keepsMemory(value) && !methods_.contains(value[0].text)) {
            return link(value[0][0], to);
        }
        if (value.kind == Kind::NewArray || value.kind == Kind::New) {
            link(value[1], to);
        } else if (value.kind == Kind::Braces || value.kind == Kind::Collection) {
            std::ranges::for_each(value.parts, [&](const Node& item) { link(item, to + "[]"); });
        }
        const std::string from = keepsMemory(value) ? holderOf(value) : memoryOf(value);
        if (from.empty() || (value.kind == Kind::Call && &value != &call_ && !methods_.contains(value[0].text))) {
            return false;
        }
        handOn(value);
        links_.push_back({from, to});
        return true;
    }

    void pass(const std::string& method, std::span<const Node> arguments) {
        for (auto [each, end] = methods_.equal_range(method); each != end; ++each) {
            const std::vector<Node>& parameters = each->second->parts;
            for (std::size_t index = 0; index < std::min(arguments.size(), parameters.size()); ++index) {
                link(arguments[index],
                     arguments[index].label.empty() ? parameters[index].text : arguments[index].label);
            }
        }
    }

    void change(const Node& owner) {
        changes_.push_back({memoryOf(owner), owner.span.begin, localCalled(memoryOf(owner))});
    }

    void noteWrite(const Node& target) {
        if (target.kind == Kind::Index) {
            change(target[0]);
        } else if (target.kind == Kind::Tuple) {
            std::ranges::for_each(target.parts, [&](const Node& part) { noteWrite(part); });
        }
    }

    void noteCall(const Node& node) {
        const Node& callee = node[0];
        const std::span<const Node> arguments = std::span(node.parts).subspan(1);
        pass(callee.text, arguments);
        if (&node == &call_) {
            handOn(node[1]);
        } else if (callee.kind != Kind::Member) {
            return;
        } else if (callee[0].isName("Array") && isOneOf(callee.text, "Sort Reverse Fill Clear Copy")) {
            std::ranges::for_each(arguments.subspan(callee.text == "Copy" && !arguments.empty() ? 1 : 0),
                                  [&](const Node& argument) { change(argument); });
        } else if (isOneOf(callee.text, "CopyTo Shuffle") && !arguments.empty()) {
            change(arguments[0]);
        } else if (callee.text.ends_with('_') && callee.text != "requires_grad_") {
            change(callee[0].text == "init" && !arguments.empty() ? arguments[0] : callee[0]);
        } else if (isOneOf(callee.text, "Add Insert Push Enqueue") && !arguments.empty()) {
            link(arguments.back(), holderOf(callee[0]) + "[]");
        }
    }

    void note(const Node& node) {
        const bool isStep = (node.kind == Kind::Unary || node.kind == Kind::Postfix) && isOneOf(node.text, "++ --");
        if (isStep || node.kind == Kind::Assign) {
            noteWrite(node[0]);
        }
        if (node.kind == Kind::Assign && node.text.empty()) {
            if (link(node[1], holderOf(node[0]))) {
                locals_.erase(holderOf(node[0]));
            }
        } else if (node.kind == Kind::Declared) {
            const bool isNew = !node.parts.empty() && !link(node[0], node.text);
            locals_[node.text] = isNew ? std::make_shared<Local>(Local{loops_.size()}) : nullptr;
        } else if (node.kind == Kind::Foreach) {
            links_.push_back({holderOf(node[1]) + "[]", node[0].text});
        } else if (node.kind == Kind::Return && !node.parts.empty()) {
            link(node[0], method_ + "()");
        } else if (node.kind == Kind::New) {
            pass(node.type.name, node[0].parts);
        } else if (node.kind == Kind::Call) {
            noteCall(node);
        }
    }

    void walk(const Node& node) {
        const auto walkParts = [&] { std::ranges::for_each(node.parts, [&](const Node& part) { walk(part); }); };
        if (node.kind == Kind::Method || node.kind == Kind::Lambda || node.kind == Kind::Class) {
            const Meanwhile own(locals_, {});
            const Meanwhile outside(loops_, {});
            const Meanwhile named(method_, node.text);
            if (node.kind == Kind::Method) {
                link(node[1], method_ + "()");
            }
            return walkParts();
        }
        note(node);
        const bool isLoop =
            node.kind == Kind::For || node.kind == Kind::Foreach || node.kind == Kind::While || node.kind == Kind::Do;
        isLoop ? loops_.push_back(node.span.begin) : void();
        walkParts();
        isLoop ? loops_.pop_back() : void();
    }

    const Node& call_;
    std::multimap<std::string, const Node*> methods_; // with their parameters
    std::vector<Link> links_;
    std::vector<Change> changes_;
    std::map<std::string, std::shared_ptr<Local>> locals_;
    std::vector<std::uint32_t> loops_; // where those begin that are under way
    std::string method_;
};

} // namespace

std::optional<Code> Translator::sharedArray(const Node& call) {
    if (call.parts.size() < 2 || holderOf(call[1]).empty()) {
        return std::nullopt;
    }
    const bool isName = call[1].kind == Kind::Name;
    const Variable* own = isName ? findVariable(call[1].text) : nullptr;
    const Variable* variable = own || !isName || class_ ? own : findEarlierVariable(call[1].text);
    const ArrayFlow flow(*program_, call);
    if (!variable || (own && own->declaration->parts.empty()) || flow.hasOtherNames()) {
        if ((call[1].kind != Kind::Call || flow.hasOtherNames()) && flow.changesLater()) {
            throw refusal(Text("Changing an array that from_array shares, if it has a second name,"))
                .withHint("torch.tensor makes a copy instead.");
        }
        if (!variable) {
            return std::nullopt;
        }
    }
    const bool outlivesCode = !variable->function && (!own || scopes_.front().variables.contains(call[1].text));
    const bool isUsedAgain =
        factsOf(variable->declaration).lastUse > call.span.end || variable->loopDepth != function_->loopDepth;
    if (!variable->type.isArray() || (!outlivesCode && !isUsedAgain)) {
        return std::nullopt;
    }
    const Code array = expression(call[1]);
    store(array, {fmt::format("cs.shared({}, {})", array.text, filtered(array, "dtype", nullptr).text)});
    if (variable->function != (isGlobalLevel() ? nullptr : function_)) {
        noteWrite(call[1], nullptr);
    }
    result_.usesOwnNames = true;
    std::vector<Code> parts{Code{array.text + ".tensor", {"Tensor"}, Precedence::Atom, Effect::Reads}};
    if (call.parts.size() == 2) {
        return parts[0];
    }
    for (const Node& option : std::span(call.parts).subspan(2)) {
        parts.push_back(after(parts, [&] { return expression(option); }));
    }
    Code given = parts[0];
    for (std::size_t index = 1; index < parts.size(); ++index) {
        const Code& option = parts[index];
        std::string label = call.parts[index + 1].label;
        if (label.empty() && isOneOf(option.type.name, "Device DeviceType string bool")) {
            label = option.type.name == "bool" ? "requires_grad" : "device";
        }
        given.text += ", " + (label.empty() ? "" : label + "=") + option.text;
        given.effect = std::max(given.effect, option.effect);
    }
    return called("cs.as_asked", {given}, {"Tensor"});
}

} // namespace td::csharp
