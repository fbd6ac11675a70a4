#include "engine/csharp/writing/Joining.h"

#include "engine/base/TextPieces.h"
#include "engine/csharp/syntax/Grammar.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

namespace td::csharp {
namespace {

// Those of a function or a lambda may hide outer names, and so never clash.
void gatherDeclared(const Node& node, bool isOuter, std::vector<const Node*>& outer, std::vector<const Node*>& inner) {
    if (node.kind == Kind::Declared || node.kind == Kind::Method || node.kind == Kind::Class) {
        (isOuter ? outer : inner).push_back(&node);
    }
    if (node.kind == Kind::Method || node.kind == Kind::Class || node.kind == Kind::Lambda || node.kind == Kind::Enum) {
        return;
    }
    const bool opensScope = (node.kind == Kind::Using && node.parts.size() > 1 && node[1]) ||
                            node.kind == Kind::Block || node.kind == Kind::For || node.kind == Kind::Foreach ||
                            node.kind == Kind::Try;
    for (const Node& part : node.parts) {
        gatherDeclared(part, isOuter && !opensScope, outer, inner);
    }
}

bool isOwnName(const std::vector<Token>& tokens, std::size_t at) {
    const auto isSymbol = [&](std::size_t place, std::string_view symbols) {
        return place < tokens.size() && tokens[place].kind == Token::Kind::Symbol &&
               isOneOf(tokens[place].text, symbols);
    };
    return (tokens[at].kind == Token::Kind::Word || tokens[at].kind == Token::Kind::Verbatim) &&
           !isSymbol(at - 1, ". ?.") && !(isSymbol(at - 1, "( ,") && isSymbol(at + 1, ":"));
}

// Beside top-level statements .NET would not call its Main or its handler, and its namespace would take them in.
bool isProgramOfItsOwn(const std::string& code) {
    const Source source(code, "<history>");
    const Node program = Grammar(source).program();
    const std::vector<Token> tokens = tokensOf(source).list;
    return std::ranges::any_of(program.parts,
                               [](const Node& node) {
                                   return startsProgram(node) || std::ranges::any_of(node.parts, startsProgram);
                               }) ||
           std::ranges::any_of(
               tokens, [](const Token& token) { return token.kind == Token::Kind::Word && token.text == "namespace"; });
}

} // namespace

void JoinedProgram::addCSharp(const std::string& code) {
    Earlier earlier{[this](const std::string& name) -> std::optional<Declaration> {
                        if (const auto found = declarations_.find(name); found != declarations_.end()) {
                            return found->second;
                        }
                        return outerNames_.contains(name) ? std::optional(Declaration{name, "dynamic @" + name + ";"})
                                                          : std::nullopt;
                    },
                    {usings_.begin(), usings_.end()}};
    try {
        if (isProgramOfItsOwn(code)) {
            return leaveOut("It is a program of its own.", code);
        }
        for (const Declaration& declaration : translate(code, "<history>", earlier).declarations) {
            const std::string& text = declaration.text;
            declarations_[declaration.name] = declaration;
            const bool isVariable = text.ends_with(declaration.name + ";") && !declaration.isLocal;
            known_[declaration.name] = isVariable ? ValueType::parsed(text.substr(0, text.rfind(' '))) : ValueType();
        }
        arrange(code);
    } catch (const Error&) {
        leaveOut("It needs something that was left out above.", code);
    }
}

void JoinedProgram::addPython(const std::string& code, bool isWholeProgram) {
    if (code.empty()) {
        return;
    }
    try {
        const WrittenCode written = writeCSharp(
            code, {.known = known_, .isWholeProgram = isWholeProgram, .commentsOutRefused = !isWholeProgram});
        for (const auto& [name, type] : written.known) {
            const auto before = known_.find(name);
            if (before == known_.end() || before->second != type) {
                declarations_.erase(name);
                if (!type.name.empty() && type.name != ValueType::function && type.name != ValueType::place) {
                    declarations_[name] = {name, type.spelled() + " @" + name + ";"};
                }
            }
        }
        known_ = written.known;
        lacksStatements_ = lacksStatements_ || written.refusedCount > 0;
        arrange(written.text());
    } catch (const Error& error) {
        leaveOut(error.what(), code);
    }
}

void JoinedProgram::leaveOut(const std::string& why, const std::string& code) {
    lacksStatements_ = true;
    statements_ += asComment("Left out. " + why + '\n' + std::string(trimmed(code))) + '\n';
}

std::string JoinedProgram::freshName(const std::string& name) {
    std::string fresh = name;
    for (int number = 2; !allWords_.insert(fresh).second; ++number) {
        fresh = name + std::to_string(number);
    }
    return fresh;
}

void JoinedProgram::arrange(const std::string& code) {
    const Source source(code, "<history>");
    const std::string_view text = source.map.written;
    const std::vector<Token> tokens = tokensOf(source).list;
    const Node program = Grammar(source).program();
    for (const Token& token : tokens) {
        allWords_.insert(token.kind == Token::Kind::Word || token.kind == Token::Kind::Verbatim ? token.text : "");
    }
    std::size_t next = 0;
    std::size_t copied = 0;
    for (const Node& node : program.parts) {
        std::vector<const Node*> outer;
        std::vector<const Node*> inner;
        gatherDeclared(node, true, outer, inner);
        std::map<std::string, std::string> hidden;  // for this statement alone
        std::map<std::string, std::string> earlier; // what a first value still means by the name
        for (const Node* declared : inner) {
            innerNames_.insert(declared->text);
            if (outerNames_.contains(declared->text) && !hidden.contains(declared->text)) {
                hidden[declared->text] = freshName(declared->text);
            }
        }
        for (const Node* declared : outer) {
            const std::string& name = declared->text;
            const bool isTaken = outerNames_.contains(name) || innerNames_.contains(name);
            if (outerNames_.contains(name) && declared->kind == Kind::Declared) {
                earlier[name] = outerNames_[name];
            }
            outerNames_[name] = isTaken && name != "_" ? freshName(name) : name;
        }
        std::string piece;
        std::set<std::string> declaredHere;
        for (; tokens[next].kind != Token::Kind::End && tokens[next].span.begin < node.span.end; ++next) {
            const Token& token = tokens[next];
            if (!isOwnName(tokens, next)) {
                continue;
            }
            const bool meansEarlier = earlier.contains(token.text) && !declaredHere.insert(token.text).second;
            const auto& names = hidden.contains(token.text) ? hidden : meansEarlier ? earlier : outerNames_;
            if (const auto name = names.find(token.text); name != names.end() && name->second != token.text) {
                piece.append(text.substr(copied, token.span.begin - copied)).append(name->second);
                copied = token.span.end;
            }
        }
        const std::size_t lineEnd = std::min(text.find('\n', node.span.end), text.size());
        const std::size_t end =
            trimmed(text.substr(node.span.end, lineEnd - node.span.end)).starts_with("//") ? lineEnd : node.span.end;
        piece += text.substr(copied, end - copied);
        copied = end;
        piece = std::string(piece.starts_with("\n\n") ? "\n" : "") + std::string(trimmed(piece));
        if (node.kind == Kind::Directive) {
            usings_.emplace(text.substr(node.span.begin, node.span.end - node.span.begin));
        } else if (node.kind == Kind::Class || node.kind == Kind::Enum || node.kind == Kind::Delegate) {
            classes_ += '\n' + std::string(trimmed(piece)) + '\n';
        } else if (node.kind != Kind::Show) {
            statements_ += piece + '\n';
        } else { // the console showed its value, and a call may have done more
            const bool isStatement =
                node[0].kind == Kind::Call || node[0].kind == Kind::Assign || node[0].kind == Kind::Postfix;
            statements_ += (isStatement ? piece + (end == node.span.end ? ";" : "\n;") : asComment(piece)) + '\n';
        }
    }
    if (const std::string_view rest = trimmed(text.substr(copied)); rest.starts_with("//")) {
        statements_.append(rest) += '\n';
    }
}

std::string JoinedProgram::text(const std::string& title) const {
    std::string program = asProgram(statements_ + classes_);
    for (const std::string& directive : usings_) {
        program.insert(0, program.find(directive + '\n') == std::string::npos ? directive + '\n' : "");
    }
    return asComment(title +
                     (lacksStatements_ ? "\nSome statements are left out, so values after them may differ." : "")) +
           '\n' + program;
}

} // namespace td::csharp
