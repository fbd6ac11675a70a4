#include "engine/script/host/Program.h"

#include "engine/script/run/Variable.h"
#include "engine/script/syntax/Lexer.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>
#include <unordered_set>

namespace td::script {
namespace {

const Type programType{"code"};

} // namespace

Program::Program(std::string source, std::string fileName, ScriptModule* module)
    : Object(programType), fileName_(std::move(fileName)), module_(module),
      isLibrary_(module && module->kind() == ScriptModule::Kind::Library), code_(std::make_unique<Code>()) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (source.size() > mostBytes) {
        throw syntaxError(Text("a script may be at most {} MB long.", mostBytes / 1'000'000));
    }
    source_.reserve(source.size());
    code_->lineStarts.push_back(0);
    for (std::size_t at = source.starts_with(byteOrderMark) ? byteOrderMark.size() : 0; at < source.size(); ++at) {
        if (source[at] != '\r' || source[at + 1] != '\n') {
            source_ += source[at] == '\r' ? '\n' : source[at];
            if (source_.back() == '\n') {
                code_->lineStarts.push_back(static_cast<std::uint32_t>(source_.size()));
            }
        }
    }
}

Program::~Program() = default;

void Program::visitReferences(References& references) const {
    references.add(module_);
}

std::size_t Program::statementCount() const {
    return code_->statements.size();
}

std::string_view Program::statementText(std::size_t index) const {
    return textOf(*this, code_->statements.at(index)->span);
}

int Program::statementLine(std::size_t index) const {
    return lineOf(*this, code_->statements.at(index)->span.begin);
}

std::vector<std::string> Program::assignedGlobals(bool withImports) const {
    std::vector<std::string> names;
    std::unordered_set<std::string_view> met;
    for (const Variable* variable : code_->scopes.front().variables) {
        const std::string& name = variable->name.text();
        if (variable->isTarget && (withImports || !variable->isImported) && met.insert(name).second) {
            names.push_back(name);
        }
    }
    return names;
}

bool isIncomplete(std::string_view source) {
    try {
        const Program program{std::string(source), ""};
        const std::vector<Token> tokens = tokenize(program);
        if (tokens.size() < 3 || trimmed(source.substr(source.rfind('\n') + 1)).empty()) {
            return false;
        }
        const std::size_t last = tokens.size() - 2;
        std::size_t first = last;
        while (first > 0 && tokens[first - 1].kind < Token::Kind::NewLine) {
            --first;
        }
        return tokens[last].kind == Token::Kind::Dedent || tokens[last - 1].text == ":" ||
               isAmong(tokens[first].text, "@ try");
    } catch (const UnfinishedSource&) {
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace td::script
