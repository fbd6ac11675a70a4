#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

namespace td::csharp {
namespace {

// Such as `[[1, 2] [3, 4]]`, which articles put straight after the code that printed it.
bool isPastedOutput(const Node& node) {
    return node.kind != Kind::Number &&
           !holds(node,
                  [](const Node& part) {
                      return part.kind != Kind::Collection && part.kind != Kind::Index && part.kind != Kind::Number &&
                             !(part.kind == Kind::Unary && part[0].kind == Kind::Number);
                  }) &&
           holds(node, [](const Node& part) { return part.kind == Kind::Index; });
}

} // namespace

void Translator::statements(std::span<const Node> nodes) {
    const auto isFunction = [](const Node& node) { return node.kind == Kind::Method && !startsProgram(node); };
    std::map<const Node*, Member> functions;
    bool areHoisted = false;
    for (const Node& node : nodes) {
        if (isFunction(node)) {
            Member function = memberOf(node);
            const std::size_t overloads = scopes_.back().functions.count(node.text);
            function.python =
                overloads > 0 ? fmt::format("{}_{}", node.text, overloads + 1) : freshName(node.text, true);
            function.isStatic = true;
            function.loopHome = function_->loopDepth > 0 ? function_ : nullptr;
            if (isGlobalLevel() && scopes_.back().isOutermost) {
                leaveDeclaration(function.python, std::string(source_.map.textOf(node.span)));
            }
            functions[&node] = scopes_.back().functions.emplace(node.text, std::move(function))->second;
            areHoisted = areHoisted || known_.usedEarly.contains(&node);
        }
    }
    // C# may call a function above its declaration. It is translated where it stands, for the variables that it sees.
    Lines hoisted;
    const std::function<void(std::size_t)> writeFrom = [&](std::size_t first) {
        for (std::size_t index = first; index < nodes.size(); ++index) {
            const Node& node = nodes[index];
            if (isFunction(node)) {
                const Meanwhile whole(statement_, node.span);
                Lines lines = captured([&] {
                    emitBlank();
                    emitComments(node);
                    functions[&node].isHoisted = areHoisted;
                    writeFunction(functions[&node], node[1]);
                    emitBlank();
                });
                areHoisted ? void(hoisted.insert(hoisted.end(), lines.begin(), lines.end())) : append(std::move(lines));
            } else if (node.kind == Kind::Variables && node.has(Disposed)) {
                const Meanwhile whole(statement_, node.span);
                emitComments(node);
                bool isEnclosed = false;
                const int depth = depth_;
                usingStatement(node.parts, [&] {
                    if (isEnclosed = depth_ != depth; isEnclosed) {
                        writeFrom(index + 1);
                    }
                });
                if (isEnclosed) {
                    return;
                }
            } else {
                statement(node);
            }
        }
    };
    if (!areHoisted) {
        return writeFrom(0);
    }
    Lines rest = captured([&] { writeFrom(0); });
    append(std::move(hoisted));
    append(std::move(rest));
}

void Translator::scoped(const Node& node) {
    inScope([&] { statements(node.kind == Kind::Block ? std::span(node.parts) : std::span(&node, 1)); });
}

void Translator::statement(const Node& node) {
    if (node.kind >= Kind::Method) {
        if (scopes_.size() > 1 || node.kind == Kind::Property) {
            throw source_.at(node.span, Error("SyntaxError", Text("C# does not expect {} here.", node.text)));
        }
        return;
    }
    const Meanwhile whole(statement_, node.span);
    const Meanwhile here(place_, node.span);
    emitComments(node);
    const std::size_t before = lines_.size();
    switch (node.kind) {
    case Kind::Block: scoped(node); break;
    case Kind::Variables: variables(node); break;
    case Kind::Evaluate: evaluate(node[0]); break;
    case Kind::Show: show(node[0]); break;
    case Kind::If: ifStatement(node); break;
    case Kind::While: inScope([&] { whileLoop(node[0], node[1], {}); }); break;
    case Kind::Do:
        emitUnder("while True", [&] {
            loopBody(node[1], {.isLoop = true, .test = &node[0]});
            const Meanwhile inside(loopTest_, &node[0]);
            const Meanwhile depth(loopTestDepth_, function_->loopDepth);
            leaveUnless(node[0]);
        });
        break;
    case Kind::For: inScope([&] { forLoop(node); }); break;
    case Kind::Foreach: inScope([&] { foreachLoop(node); }); break;
    case Kind::Switch: switchStatement(node); break;
    case Kind::Break:
        if (function_->jumps.empty()) {
            throw mistake("SyntaxError", Text("C# does not expect {} here.", "break"));
        }
        emit("break");
        break;
    case Kind::Continue: continueStatement(); break;
    case Kind::Return: returnStatement(node[0]); break;
    case Kind::Yield:
        if (function_->result != "IEnumerable") {
            throw mistake("SyntaxError", Text("C# does not expect {} here.", "yield"));
        }
        function_->yields = true;
        emit(node[0] ? "yield " + valueAs(node[0], function_->result.arguments[0]).text : "return");
        break;
    case Kind::Throw: emit(node[0] ? "raise " + expression(node[0]).text : "raise"); break;
    case Kind::Try: tryStatement(node); break;
    case Kind::Using:
        inScope([&] {
            usingStatement(node[0].kind == Kind::Variables ? std::span(node[0].parts) : std::span(node.parts).first(1),
                           [&] { scoped(node[1]); });
        });
        break;
    default: break;
    }
    if (!node.remark.empty() && lines_.size() > before && !lines_.back().text.empty()) {
        lines_.back().text += "  # " + node.remark;
    }
}

void Translator::variables(const Node& node) {
    const Type type = resolved(node.type);
    for (const Node& variable : node.parts) {
        if (variable.parts.empty() && type == "var") {
            throw mistake("TypeError", Text("{} needs a type or a first value.", variable.text));
        }
        const bool hadNullText = learned.hasNullText;
        const Code value = variable.parts.empty() ? defaultOf(type)
                           : type == "var"        ? expression(variable[0])
                                                  : valueAs(variable[0], type);
        if (variable.parts.empty()) {
            learned.hasNullText = hadNullText; // C# lets nothing read it before it is assigned
        }
        if (value.type == "void" || value.type == "null") {
            throw mistake("TypeError", Text("{} needs a type or a first value.", variable.text));
        }
        define(variable, type == "var" ? value.type : type, value);
        scopes_.back().variables[variable.text].isLiteral = node.has(Const);
    }
}

void Translator::evaluate(const Node& node) {
    const Meanwhile whole(unused_, &node);
    const Code code = expression(node);
    if (const std::string plain = unmarked(code.text);
        !plain.empty() && (plain.ends_with(')') || code.effect == Effect::Acts) && !isPlainName(plain)) {
        emit(code.text);
    }
}

// As a C# notebook shows the value of a cell.
void Translator::show(const Node& node) {
    if (isPastedOutput(node)) {
        result_.notices.emplace_back(
            "The numbers in brackets at the end look like pasted output, and were passed over.");
        return;
    }
    const Code code = expression(node);
    if (code.type == "void") {
        return unmarked(code.text).empty() ? void() : emit(code.text);
    }
    if (asAncestor(code.type, "Tensor")) {
        emit("cs.print_tensor(" + code.text + ")");
    } else if (code.type != "string" && (code.type.isArray() || asAncestor(code.type, "IEnumerable")) &&
               !asAncestor(code.type, "Module")) {
        emit("print(\"[ \" + \", \".join(" + textsOf(code).text + ") + \" ]\")");
    } else if (code.type == "dynamic" || asAncestor(code.type, "Module")) {
        emit("cs.display(" + code.text + ")");
    } else {
        emit("print(" + textOf(code, "", true).text + ")");
    }
}

void Translator::ifStatement(const Node& node) {
    std::vector<const Node*> chain{&node};
    while (chain.back()->kind == Kind::If && (*chain.back())[2]) {
        chain.push_back(&(*chain.back())[2]);
    }
    const auto test = [&](std::size_t index) -> std::optional<Code> {
        if (chain[index]->kind != Kind::If) {
            return std::nullopt;
        }
        statement_ = {chain[index]->span.begin, (*chain[index])[0].span.end + 1};
        return condition((*chain[index])[0]);
    };
    writeBranches(chain.size(), test, [&](std::size_t index) {
        scoped(chain[index]->kind == Kind::If ? (*chain[index])[1] : *chain[index]);
    });
}

void Translator::tryStatement(const Node& node) {
    emitUnder("try", [&] { scoped(node[0]); });
    const std::span<const Node> handlers = std::span(node.parts).subspan(2);
    const auto classOf = [&](const Node& handler) {
        const Type type = resolved(handler[0].type);
        if (!asAncestor(type, "Exception")) {
            throw mistake("TypeError", Text("C# cannot convert {} to {}.", spelled(type), "Exception"));
        }
        learned.tellsErrorsApart =
            learned.tellsErrorsApart || (type == "Exception" && !handler[0].text.empty()) ||
            isOneOf(type.name, "ArgumentException ArgumentOutOfRangeException IndexOutOfRangeException");
        return findClass(type.name) ? findClass(type.name)->python
                                    : read(membersOf(type, "caught", true).at(0), nullptr).text;
    };
    if (std::ranges::none_of(handlers, [](const Node& handler) { return bool(handler[1]); })) {
        for (const Node& handler : handlers) {
            inScope([&] {
                const std::string caught =
                    handler[0].text.empty() ? "" : " as " + declare(handler[0], resolved(handler[0].type)).python;
                emitUnder("except " + classOf(handler) + caught, [&] { scoped(handler[2]); });
            });
        }
    } else {
        const Code caught{temporary(), {"Exception"}};
        const auto test = [&](std::size_t index) -> std::optional<Code> {
            if (index == handlers.size()) {
                return std::nullopt;
            }
            const Node& handler = handlers[index];
            if (!handler[0].text.empty()) {
                define(handler[0], resolved(handler[0].type), caught);
            }
            const Code isOne{"isinstance(" + caught.text + ", " + classOf(handler) + ")", {"bool"}};
            return handler[1] ? logical(isOne, [&] { return condition(handler[1]); }, true) : isOne;
        };
        emitUnder("except Exception as " + caught.text, [&] {
            inScope([&] {
                writeBranches(handlers.size() + 1, test, [&](std::size_t index) {
                    index < handlers.size() ? scoped(handlers[index][2]) : emit("raise");
                });
            });
        });
    }
    if (node[1]) {
        emitUnder("finally", [&] { scoped(node[1]); });
    }
}

// Python frees tensors by itself, so only a mode of autograd or an object with a Dispose of its own needs a block.
void Translator::usingStatement(std::span<const Node> resources, const Action& body) {
    if (resources.empty()) {
        return body();
    }
    const Meanwhile deeper(lookupDepth_, lookupDepth_ + 1);
    requireShallow();
    const Node& resource = resources[0];
    const bool isNamed = resource.kind == Kind::Declared;
    if (isNamed && resource.parts.empty()) {
        throw mistake("TypeError", Text("{} needs a type or a first value.", resource.text));
    }
    const Type declared = isNamed ? resolved(resource.type) : Type{"var"};
    const Meanwhile entered(resource_, isNamed ? &resource[0] : &resource);
    Code value = declared == "var" ? expression(*resource_) : valueAs(*resource_, declared);
    const auto rest = [&] { usingStatement(resources.subspan(1), body); };
    const std::vector<Member> disposers = membersOf(value.type, "Dispose", false);
    const bool isOwn = !disposers.empty() && disposers[0].owner && disposers[0].parameters.empty();
    if (value.type == "GradMode" || value.type == "IDisposable" || isOwn) {
        const std::string manager = value.type == "GradMode" ? value.text : "cs.Using(" + value.text + ")";
        const bool isUsed = isNamed && resource.text != "_" && value.type != "GradMode";
        emitUnder("with " + manager + (isUsed ? " as " + declare(resource, value.type).python : ""), rest);
        return;
    }
    if (isNamed && (value.type != "DisposeScope" || factsOf(&resource).lastUse > 0 || known_.variables.empty())) {
        define(resource, declared == "var" ? value.type : declared, value);
    } else if (!isNamed && value.effect == Effect::Acts && value.type != "DisposeScope") {
        emit(value.text);
    }
    rest();
}

} // namespace td::csharp
