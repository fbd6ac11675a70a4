#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

// The whole program: its directives, its types, and where it starts.
namespace td::csharp {
namespace {

bool isType(const Node& node) {
    return node.kind == Kind::Class || node.kind == Kind::Enum || node.kind == Kind::Delegate;
}

bool isHandler(const Node& node) {
    return node.kind == Kind::Method && node[0].parts.size() == 2 && node[0][0].type == "object" &&
           node[0][1].type.name.ends_with("EventArgs");
}

bool isMain(const Node& node) {
    return node.kind == Kind::Method && node.text == "Main" && node.has(Static);
}

bool isEntry(const Node& node) {
    return node[1] && (isMain(node) || isHandler(node));
}

} // namespace

bool startsProgram(const Node& node) {
    return node.kind == Kind::Method && isEntry(node);
}

void Translator::addDirective(const Node& directive) {
    if (directive.label.empty()) {
        return;
    }
    if (directive.label == "static") {
        std::string place;
        for (const std::string_view part : wordsOf(directive.text, ".")) {
            place = findPlace(place, std::string(part)).value_or("");
        }
        staticUsings_.insert(staticUsings_.begin(), place);
    } else {
        aliases_[directive.label] = &directive;
    }
    const std::string text =
        fmt::format("using {}{} {};", directive.label, directive.label == "static" ? "" : " =", directive.text);
    if (std::ranges::count(result_.usings, text) == 0) {
        result_.usings.push_back(text);
    }
}

Translation Translator::translate(const Node& program) {
    program_ = &program;
    scopes_.push_back({.isOutermost = true});
    for (const std::string& text : earlier_.earlier.usings) {
        for (const Node& directive : earlier_.tree(text).parts) {
            addDirective(directive);
        }
    }
    for (const Node& node : program.parts) {
        if (isType(node)) {
            declareType(node);
        }
    }
    for (const Node& node : program.parts) {
        if (node.kind == Kind::Directive) {
            addDirective(node);
        }
    }
    const std::vector<ClassSymbol*> own = classOrder_;
    for (ClassSymbol* symbol : own) {
        listMembers(*symbol);
    }
    // Methods may use top-level variables, as in a notebook, so types are translated last although they come first.
    for (ClassSymbol* symbol : own) {
        writeStaticValues(*symbol);
    }
    Lines main = captured([&] { runEntries(program); });
    for (ClassSymbol* symbol : own) {
        writeType(*symbol);
    }
    append(std::move(staticValues_));
    emitBlank();
    append(std::move(main));
    return finished();
}

// A first value that runs code comes after the static fields of every class that this code may reach.
void Translator::writeStaticValues(ClassSymbol& symbol) {
    const Meanwhile deeper(lookupDepth_, lookupDepth_ + 1);
    requireShallow();
    symbol.isReached = true;
    std::vector<ClassSymbol*> reached;
    const std::function<void(const Node&)> search = [&](const Node& node) {
        for (const std::string& name : {node.text, node.type.name}) {
            if (const auto found = classes_.find(name);
                found != classes_.end() && !std::exchange(found->second.isReached, true)) {
                reached.push_back(&found->second);
            }
        }
        std::ranges::for_each(node.parts, search);
    };
    const auto runsCode = [](const Node& node) { return node.kind == Kind::Call || node.kind == Kind::New; };
    bool hasSearched = false;
    for (const Member& member : symbol.members) {
        const Node* first = member.isStatic && isStored(member) ? firstValueOf(*member.declaration) : nullptr;
        if (first && holds(*first, runsCode) && !std::exchange(hasSearched, true)) {
            search(*symbol.declaration);
            std::size_t next = 0;
            while (next < reached.size()) {
                search(*reached[next++]->declaration);
            }
            std::for_each(reached.rbegin(), reached.rend(), [&](ClassSymbol* other) { writeStaticValues(*other); });
        }
        writeStaticValue(symbol, member.declaration);
    }
}

void Translator::runEntries(const Node& program) {
    runEntry(program, false);
    for (const Node& node : program.parts) {
        if (startsProgram(node)) {
            runEntry(node, true);
        }
    }
    for (ClassSymbol* symbol : std::vector(classOrder_)) {
        for (const Node& node : symbol->declaration->parts) {
            if (symbol->isProgram && !symbol->isEarlier && startsProgram(node)) {
                inClass(symbol, [&] { runEntry(node, true); });
            }
        }
    }
}

// It runs at the top level, so that its variables are the workspace's.
void Translator::runEntry(const Node& entry, bool isMethod) {
    const Node& body = isMethod ? entry[1] : entry;
    std::span<const Node> nodes(body.parts);
    if (!nodes.empty() && nodes.back().kind == Kind::Return &&
        !holds(nodes.back(), [](const Node& node) { return node.kind == Kind::Call; })) {
        nodes = nodes.first(nodes.size() - 1);
    }
    const auto run = [&] {
        const bool usesArguments = holds(body, [](const Node& node) { return node.isName("args"); });
        if (usesArguments && isMethod && isMain(entry) && !entry[0].parts.empty()) {
            define(entry[0][0], arrayOf({"string"}), {"[]", arrayOf({"string"})});
        }
        if (body.kind == Kind::Block) {
            statements(nodes);
        } else {
            const Meanwhile whole(statement_, body.span);
            evaluate(body);
        }
    };
    const auto leaves = [](const Node& node) {
        return node.kind != Kind::Method && !isType(node) &&
               holds(node, [](const Node& inner) { return inner.kind == Kind::Return; });
    };
    const auto guarded = [&] {
        if (std::ranges::none_of(nodes, leaves)) {
            return run();
        }
        emitUnder("try", run);
        emitUnder("except cs.Return", [] {});
    };
    if (isMethod) {
        emitComments(entry);
        inScope(guarded, true);
    } else {
        guarded();
    }
}

// `textBox1.Text`, `this.label1.AppendText` or `listBox1.Items.Add`, where the program declares no such thing.
bool Translator::hasTextBox(const Node& member) {
    if (member.kind != Kind::Member) {
        return false;
    }
    const bool isList = member.text == "Add" && member[0].kind == Kind::Member && member[0].text == "Items";
    if (!isList && !isOneOf(member.text, "Text AppendText")) {
        return false;
    }
    const Node& box = isList ? member[0][0] : member[0];
    return (box.kind == Kind::Name || (box.kind == Kind::Member && box[0].isName("this"))) && !box.isName("this") &&
           !findVariable(box.text) && !findPlace("", box.text) && !findEarlierVariable(box.text) &&
           (!class_ || (membersOf({class_->declaration->text}, box.text, false).empty() &&
                        membersOf({class_->declaration->text}, box.text, true).empty()));
}

void Translator::showInTextBox(const Node& value) {
    result_.usesOwnNames = true;
    emit("cs.show(" + textOf(expression(value)).text + ")");
}

} // namespace td::csharp
