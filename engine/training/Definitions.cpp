#include "engine/training/Definitions.h"

#include "engine/base/TextPieces.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/run/Scope.h"
#include "engine/script/run/Variable.h"
#include "engine/script/syntax/Lexer.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/session/CodeRights.h"
#include "engine/session/Failures.h"
#include "engine/session/History.h"

#include <algorithm>

namespace td {
namespace {

// Whether the tokens after a name add to what it holds, or replace a part of that.
bool extendsItsValue(const std::vector<script::Token>& tokens, std::size_t name) {
    const auto text = [&](std::size_t at) { return at < tokens.size() ? tokens[at].text : std::string_view(); };
    std::size_t at = name + 1;
    while (text(at) == "." || (text(at) == "[" && (text(at + 2) == "]" || text(at + 3) == "]"))) {
        at += text(at) == "." ? 2 : text(at + 2) == "]" ? 3 : 4;
    }
    return at > name + 1 &&
           (text(at) == "=" ||
            (text(at) == "(" && script::isAmong(text(at - 1), "add add_module append apply extend insert pop")));
}

bool importsAFramework(const std::string& code) {
    const std::vector<std::string_view> words = wordsOf(code, " .");
    return code.find_first_of(",\n") == std::string::npos && words.size() > 1 &&
           script::isAmong(words[1], "torch tensorflow keras numpy math");
}

} // namespace

Definitions::Definitions(const History& history, script::Interpreter& interpreter) {
    constexpr std::size_t mostBytesOfAStatement = 100'000;
    const bool trustsFile = CodeRights::of(interpreter).trustsOpenedCode;
    for (const History::Entry& entry : history.entries()) {
        if (entry.origin == Origin::Experiment) {
            continue;
        }
        throwIfStopped();
        failureOf([&] { // a stored history may hold anything
            const Ref<script::Program> program = interpreter.parse(entry.code, "<history>");
            for (std::size_t i = 0; i < program->statementCount(); ++i) {
                if (const std::string_view code = program->statementText(i); code.size() <= mostBytesOfAStatement) {
                    statements_.push_back(describe(std::string(code), interpreter));
                    statements_.back().isRestricted =
                        entry.origin == Origin::Lesson || (entry.origin == Origin::OpenedFile && !trustsFile);
                }
            }
        });
    }
}

Definitions::Statement Definitions::describe(std::string code, script::Interpreter& interpreter) {
    const Ref<script::Program> program = interpreter.parse(code, "<history>");
    Statement statement{.code = std::move(code)};
    statement.isImport = statement.code.starts_with("import ") || statement.code.starts_with("from ");
    for (std::string& name : program->assignedGlobals(true)) {
        statement.binds.insert(std::move(name));
    }
    for (const script::Scope& scope : program->code().scopes) {
        const bool runsLater = scope.owner().kind == script::Scope::Kind::Function;
        for (const script::Variable* variable : scope.variables) {
            if (variable->place == script::Variable::Place::Global && !variable->isTarget) {
                (runsLater ? statement.readsLater : statement.reads).insert(variable->name.text());
            }
        }
    }
    const std::vector<script::Token> tokens = script::tokenize(*program);
    for (std::size_t at = 1; tokens.front().text == "for" && tokens[at].text != "in"; ++at) {
        statement.reads.erase(std::string(tokens[at].text)); // the loop sets its own variables
    }
    const bool onlyDefines = script::isAmong(tokens.front().text, "def class @");
    for (std::size_t at = 0; !onlyDefines && at < tokens.size(); ++at) {
        const std::string name(tokens[at].text);
        if (script::isAmong(name, "init fill_ normal_ uniform_") && tokens[at].kind == script::Token::Kind::Name) {
            statement.extends.insert(statement.reads.begin(), statement.reads.end()); // it sets first weights
        }
        if (at > 0 && tokens[at - 1].text == ".") {
            statement.trains = statement.trains || script::isAmong(name, "backward fit gradient step");
        } else if (tokens[at].kind == script::Token::Kind::Name && tokens[at + 1].text == "+=") {
            statement.reads.insert(name);
        } else if (statement.reads.contains(name) && extendsItsValue(tokens, at)) {
            statement.extends.insert(name);
        }
    }
    return statement;
}

std::optional<std::size_t> Definitions::binderOf(const std::string& name, std::size_t before) const {
    while (before-- > 0) {
        if (statements_[before].binds.contains(name)) {
            return before;
        }
    }
    return std::nullopt;
}

bool Definitions::isAsMade(const std::string& name) const {
    const std::optional<std::size_t> binder = binderOf(name, statements_.size());
    for (std::size_t index = 0; binder && index < statements_.size(); ++index) {
        const Statement& statement = statements_[index];
        if (statement.readsLater.contains(name) || (index > *binder && statement.reads.contains(name))) {
            return false;
        }
    }
    return binder.has_value();
}

std::string Definitions::codeOf(const std::string& name) const {
    std::set<std::size_t> taken;
    // Each is a name, and the statement that uses it.
    std::vector<std::pair<std::string, std::size_t>> wanted{{name, statements_.size()}};
    const std::size_t making = binderOf(name, statements_.size()).value_or(0);
    const auto take = [&](std::size_t index) {
        if (taken.insert(index).second) {
            for (const std::string& read : statements_[index].reads) {
                wanted.emplace_back(read, index);
            }
            for (const std::string& read : statements_[index].readsLater) {
                wanted.emplace_back(read, binderOf(read, making) ? std::max(index, making) : statements_.size());
            }
        }
    };
    while (!wanted.empty()) {
        const auto [needed, user] = wanted.back();
        wanted.pop_back();
        const std::optional<std::size_t> binder = binderOf(needed, user);
        for (std::size_t index = binder.value_or(user); index < user; ++index) {
            const Statement& statement = statements_[index];
            if (index == binder || (statement.extends.contains(needed) && !statement.trains &&
                                    !statements_[binder.value_or(0)].isImport)) {
                take(index);
            }
        }
    }
    std::vector<std::string> imports;
    std::vector<std::string> others;
    for (const std::size_t index : taken) {
        const Statement& statement = statements_[index];
        if (statement.isRestricted && !(statement.isImport && importsAFramework(statement.code))) {
            throw Error("PermissionError", Text("the code that made {} came from a lesson or an opened file.", name))
                .withHint(
                    Text("Run it yourself in the console or a notebook, or choose File > Trust the stored code."));
        }
        if (statement.trains) {
            throw Error("ValueError", Text("{} is made by a statement that also trains.", name))
                .withHint(Text("Make it again, with all of its layers in one class or one statement."));
        }
        (statement.isImport ? imports : others).push_back(statement.code);
    }
    if (others.empty()) {
        throw Error("ValueError", Text("the history does not have the code that made {}.", name));
    }
    imports.insert(imports.end(), others.begin(), others.end());
    return joined(imports, "\n");
}

} // namespace td
