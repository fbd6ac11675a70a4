// write-reference [--check] FILE: writes the list of supported names from their declarations, or checks that it is
// current.

#include "engine/script/Native.h"
#include "tests/engine/dialects/DialectSession.h"

#include <fmt/format.h>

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
samples = [plt.subplots(2)[1], plt.plot([0])[0]]
)";

std::string tableCell(std::string text) {
    for (std::size_t bar = text.find('|'); bar != std::string::npos; bar = text.find('|', bar + 2)) {
        text.insert(bar, "\\");
    }
    return text;
}

// A method's signature is shown without its receiver.
std::string argumentsOf(const NativeFunction& function, bool isMethod) {
    std::string arguments = function.shownSignature();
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
                describe("## " + next.name(), next.members(), &next);
                describeClasses();
            }
        }
    }

    void addClass(const Type& type) {
        classes_.push_back(&type);
        describeClasses();
    }

    const std::string& text() const { return text_; }

private:
    void describeClasses() {
        for (; !classes_.empty(); classes_.pop_front()) {
            const Type& type = *classes_.front();
            if (described_.insert(&type).second && type.base()) {
                describe("### " + type.qualifiedName(), type.members(), nullptr);
                classes_.push_back(type.base());
            }
        }
    }

    // Functions and classes get a row each; the other names follow in one line.
    void describe(const std::string& heading, const Members& members, Module* module) {
        std::vector<Name> names = members.names();
        std::ranges::sort(names, {}, &Name::text);
        std::string rows;
        std::vector<std::string> others;
        for (const Name name : names) {
            if (name.text().starts_with('_')) {
                continue;
            }
            const Member& member = *members.find(name);
            const Value value = member.kind == Member::Kind::Submodule ? getAttribute(module, name) : member.value;
            if (value.as<Module>()) {
                modules_.push_back(value);
            } else if (const std::string row = rowOf(name, member); !row.empty()) {
                rows += row;
            } else {
                others.push_back("`" + name.text() + "`");
            }
        }
        const std::string body = (rows.empty() ? "" : "\n| Call | Does |\n|---|---|\n" + rows) +
                                 (others.empty() ? "" : fmt::format("\nAttributes: {}.\n", fmt::join(others, ", ")));
        if (!body.empty()) {
            const auto [earlier, isNew] = firstHeadings_.emplace(body, heading.substr(heading.find(' ') + 1));
            text_ += "\n" + heading + "\n" + (isNew ? body : "\nAs " + earlier->second + ".\n");
        }
    }

    std::string rowOf(Name name, const Member& member) {
        const Type* type = member.value.as<Type>();
        if (type) {
            classes_.push_back(type);
        }
        const Value callable = type ? type->initializer() : member.value;
        const auto* function = callable.as<NativeFunction>();
        if (!function || member.kind == Member::Kind::Property) {
            return "";
        }
        const bool hasReceiver = type ? function->name().ends_with("__init__") : member.kind != Member::Kind::Value;
        return fmt::format("| `{}({})` | {} |\n", name.text(), tableCell(argumentsOf(*function, hasReceiver)),
                           tableCell(function->help()));
    }

    std::string text_{introduction};
    std::deque<Value> modules_;
    std::deque<const Type*> classes_;
    std::set<const Object*> described_;
    std::map<std::string, std::string> firstHeadings_; // by the text under them
};

std::string referenceText() {
    td::test::DialectSession session;
    const Interpreter::Scope scope(session.interpreter);
    session.interpreter.run(unnamedClassSamples);
    Reference reference;
    for (const std::string& name : session.interpreter.moduleNames()) {
        reference.addModule(session.interpreter.importModule(name));
    }
    for (const Value& sample : collect(session.interpreter.global("samples"))) {
        reference.addClass(sample.type());
    }
    reference.addModule(session.interpreter.builtins());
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
