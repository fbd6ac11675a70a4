// write-reference [--check] FILE: writes the list of supported names from their declarations, or checks that it is
// current.

#include "engine/script/binding/Native.h"
#include "engine/script/run/Function.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "tests/engine/dialects/DialectSession.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <fstream>
#include <set>

using namespace td::script;

namespace {

constexpr std::string_view introduction = R"(# Reference

Every name that scripts can use, with the arguments that it takes. Known differences from the real frameworks are in
[differences.md](differences.md). `write-reference docs/reference.md` generates this page from the declarations.
)";

// Objects whose classes no module names.
constexpr std::string_view unnamedClassSamples = R"(
import matplotlib.pyplot as plt
import tensorflow as tf
samples = [tf.constant(1), tf.Variable(1), plt.subplots(2)[1], plt.plot([0])[0], plt.gca().xaxis]
tf.compat.v1.disable_eager_execution()
samples.append(tf.compat.v1.placeholder(tf.float32))
)";

std::string tableCell(std::string text) {
    for (std::size_t bar = text.find('|'); bar != std::string::npos; bar = text.find('|', bar + 2)) {
        text.insert(bar, "\\");
    }
    return text;
}

using Entries = std::vector<std::pair<Name, Member>>;

Entries entriesOf(const Members& members) {
    Entries entries;
    for (const Name name : members.names()) {
        entries.emplace_back(name, *members.find(name));
    }
    return entries;
}

// With the library's modules and names loaded.
Entries entriesOf(Module& module) {
    Entries entries;
    for (const std::string& name : attributeNames(module)) {
        const Member* member = module.members().find(name);
        if (member && member->kind != Member::Kind::Library && member->kind != Member::Kind::Submodule) {
            entries.emplace_back(name, *member);
        } else if (!name.starts_with('_')) {
            entries.emplace_back(name, Member{Member::Kind::Value, getAttribute(module, name)});
        }
    }
    return entries;
}

std::string firstLineOf(const Value& documentation) {
    const std::string words = documentation.isNone() ? "" : str(documentation);
    return words.substr(0, words.find('\n'));
}

// A method's signature is shown without its receiver.
std::string argumentsOf(std::string arguments, bool isMethod) {
    if (const std::size_t open = arguments.find('('); arguments.ends_with(')') && arguments.find('=') > open) {
        arguments = arguments.substr(open + 1, arguments.size() - open - 2);
    }
    if (isMethod) {
        const std::size_t comma = arguments.find(", ");
        arguments = comma == std::string::npos ? "" : arguments.substr(comma + 2);
    }
    return arguments == "/" ? "" : arguments.starts_with("/, ") ? arguments.substr(3) : arguments;
}

class Reference {
public:
    void addModule(const Value& module) {
        modules_.push_back(module);
        for (; !modules_.empty(); modules_.pop_front()) {
            Module& next = *modules_.front().as<Module>();
            if (described_.insert(&next).second) {
                describe("## " + next.name(), entriesOf(next));
                describeClasses();
            }
        }
    }

    void addClass(const Type& type) {
        classes_.push_back(&type);
        describeClasses();
    }

    std::string text() const {
        std::string text(introduction);
        for (const Section& section : sections_) {
            text += "\n" + section.heading + "\n";
            text += section.alike.empty() ? "" : fmt::format("\nAlso for {}.\n", fmt::join(section.alike, ", "));
            text += section.body;
        }
        return text;
    }

private:
    struct Section {
        std::string heading;
        std::string body;
        std::vector<std::string> alike; // later modules and classes with the same members
    };

    void addSection(const std::string& heading, const std::string& body) {
        if (const auto same = std::ranges::find(sections_, body, &Section::body); same != sections_.end()) {
            same->alike.push_back("`" + heading.substr(heading.find(' ') + 1) + "`");
        } else if (!body.empty()) {
            sections_.push_back({heading, body});
        }
    }

    void describeClasses() {
        for (; !classes_.empty(); classes_.pop_front()) {
            const Type& type = *classes_.front();
            if (described_.insert(&type).second && type.base()) {
                const auto* scripted = dynamic_cast<const ScriptClass*>(&type);
                describe("### " + type.qualifiedName(), scripted ? scripted->ownMembers() : entriesOf(type.members()));
                classes_.push_back(type.lookupOrder()[1]);
            }
        }
    }

    // Functions and classes get a row each; the other names follow in one line.
    void describe(const std::string& heading, Entries entries) {
        std::ranges::sort(entries, {}, [](const auto& entry) { return entry.first.text(); });
        std::string rows;
        std::vector<std::string> others;
        for (const auto& [name, member] : entries) {
            if (const Type* type = member.value.as<Type>()) {
                classes_.push_back(type);
            }
            if (name.text().starts_with('_')) {
                continue;
            }
            if (member.value.as<Module>()) {
                if (member.value.as<Module>()->name() != "torch.nn.modules") { // it repeats torch.nn
                    modules_.push_back(member.value);
                }
            } else if (const std::string row = rowOf(name, member); !row.empty()) {
                rows += row;
            } else {
                others.push_back("`" + name.text() + "`");
            }
        }
        addSection(heading, (rows.empty() ? "" : "\n| Call | Does |\n|---|---|\n" + rows) +
                                (others.empty() ? "" : fmt::format("\nAttributes: {}.\n", fmt::join(others, ", "))));
    }

    static std::string rowOf(Name name, const Member& member) {
        const Type* type = member.value.as<Type>();
        const Value callable = type ? type->initializer() : member.value;
        const auto* native = callable.as<NativeFunction>();
        const Value wrapped = callable.as<Function>() ? findAttribute(callable, "__wrapped__") : Value();
        const auto* scripted = (wrapped.as<Function>() ? wrapped : callable).as<Function>();
        const bool isLibraryClass = type && type->isScriptClass();
        if ((!native && !scripted && !isLibraryClass) || member.kind == Member::Kind::Property) {
            return "";
        }
        const bool hasReceiver =
            type ? isLibraryClass || native->name().ends_with("__init__") : member.kind != Member::Kind::Value;
        const std::string arguments = native     ? native->shownSignature()
                                      : scripted ? scripted->definition().signature
                                                 : "";
        const std::string help =
            native && !isLibraryClass ? native->help() : firstLineOf(getAttribute(member.value, "__doc__"));
        return fmt::format("| `{}({})` | {} |\n", name.text(), tableCell(argumentsOf(arguments, hasReceiver)),
                           tableCell(help));
    }

    std::vector<Section> sections_;
    std::deque<Value> modules_;
    std::deque<const Type*> classes_;
    std::set<const Object*> described_;
};

std::string referenceText() {
    td::test::DialectSession session;
    const Interpreter::Scope scope(session.interpreter);
    session.interpreter.run(unnamedClassSamples);
    Reference reference;
    for (const std::string& name : session.interpreter.moduleNames()) {
        // pylab repeats numpy and pyplot, and only translated code uses csharp.
        if (!name.starts_with('_') && name != "pylab" && name != "csharp") {
            reference.addModule(session.interpreter.importModule(name));
        }
    }
    for (const Value& sample : collect(session.interpreter.global("samples"))) {
        reference.addClass(sample.type());
    }

    return reference.text();
}

} // namespace

int main(int argc, char** argv) {
    const bool checking = argc == 3 && std::string_view(argv[1]) == "--check";
    if (argc != 2 && !checking) {
        fmt::print(stderr, "usage: write-reference [--check] FILE\n");
        return 2;
    }
    const char* const path = argv[argc - 1];
    const std::string text = referenceText();
    if (!checking) {
        return std::ofstream(path) << text << std::flush ? 0 : 1;
    }
    std::ifstream file(path);
    if (std::string(std::istreambuf_iterator<char>(file), {}) != text) {
        fmt::print(stderr, "{1} is stale. Run: {0} {1}\n", argv[0], path);
        return 1;
    }
}
