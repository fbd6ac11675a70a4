#include "engine/base/ErrorWording.h"
#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writer.h"
#include "engine/script/syntax/Lexer.h"
#include "engine/script/values/objects/Str.h"

#include <algorithm>

namespace td::csharp::writing {
namespace {

std::map<std::size_t, std::string_view> commentsIn(const script::Program& program) {
    const std::string_view source = program.source();
    std::map<std::size_t, std::string_view> comments;
    std::size_t from = 0;
    const auto searchUpTo = [&](std::size_t end) {
        const std::string_view before = source.substr(0, end);
        for (std::size_t at = before.find('#', from); at != std::string_view::npos; at = before.find('#', from)) {
            from = std::min(source.find('\n', at), source.size());
            comments.emplace(at, trimmed(source.substr(at + 1, from - at - 1)));
        }
    };
    for (const script::Token& token : script::tokenize(program)) {
        searchUpTo(token.span.begin);
        from = std::max<std::size_t>(from, token.span.end);
    }
    searchUpTo(source.size());
    return comments;
}

bool startsLine(std::string_view source, std::size_t place) {
    const std::size_t start = source.rfind('\n', place) + 1;
    return trimmed(source.substr(start, place - start)).empty();
}

bool followsBlankLine(std::string_view source, std::size_t place) {
    const std::size_t last = place == 0 ? std::string_view::npos : source.find_last_not_of(" \t\n", place - 1);
    return last != std::string_view::npos && std::ranges::count(source.substr(last, place - last), '\n') > 1;
}

} // namespace

Writer::Writer(const script::Program& program, const WritingOptions& options, Foresights& foresights)
    : program_(program), options_(options), foresights_(foresights), frames_(1), comments_(commentsIn(program)) {
    for (const auto& [name, type] : options.known) {
        frame().names[name].value = {type.name == ValueType::place ? "" : identifier(name), type};
    }
}

WrittenCode Writer::write() {
    writeStatements(program_.code().statements);
    writeUncalled();
    frame().code += commentsBefore(program_.source().size());
    const std::set<const script::Node*> read(reads_.begin(), reads_.end());
    const std::set<const script::Node*> settings(settings_.begin(), settings_.end());
    for (auto& [site, foresight] : foresights_) {
        learn(foresight.isUnused, settings.contains(site) && !read.contains(site));
    }
    std::string code = frame().code;
    while (code.find("\n\n\n") != std::string::npos) {
        code = replacedAll(code, "\n\n\n", "\n\n");
    }
    WrittenCode written{std::string(trimmed(code)), std::string(trimmed(classes_)), {}, refusedCount_};
    for (const auto& [name, binding] : frame().names) {
        if (binding.block == 0 && !binding.isCounter && !binding.isStale) {
            written.known.emplace(name, binding.value.type);
        }
    }
    return written;
}

std::string Writer::writeAsPhrase() {
    const script::Block& statements = program_.code().statements;
    const auto* only = statements.size() == 1 ? nodeAs<script::ExpressionStatement>(statements[0]) : nullptr;
    statement_ = only;
    return only ? value(*only->value).code : write().statements;
}

void Writer::refuse(const Text& what) const {
    Error error("NotImplementedError", Text("There is no C# form for {}.", what));
    if (statement_) {
        error.trace.push_back(script::placeOf(program_, statement_->span));
    }
    throw error;
}

void Writer::refuseCode(const script::Node& node) const {
    const std::string_view code = script::textOf(program_, node.span);
    refuse(Text::verbatim(shortened(code.substr(0, code.find('\n')), 60)));
}

bool Writer::spansLines(const script::Node& node) const {
    return script::textOf(program_, node.span).find('\n') != std::string_view::npos;
}

void Writer::line(const std::string& code) {
    frame().code += code + '\n';
}

// Those that stand since the statement before. A function is written out of turn, so there may be earlier ones.
std::string Writer::commentsBefore(std::size_t place) {
    const std::string_view source = program_.source();
    std::string comments;
    for (auto next = comments_.lower_bound(place); next != comments_.begin();) {
        const auto [at, words] = *--next;
        const std::size_t end = std::min(source.find('\n', at), place);
        if (!trimmed(source.substr(end, place - end)).empty() || !startsLine(source, at)) {
            break;
        }
        comments.insert(0, asComment(words) + '\n');
        place = at;
        next = comments_.erase(next);
    }
    return (followsBlankLine(source, place) && !frame().code.empty() ? "\n" : "") + comments;
}

std::string Writer::commentAfter(std::size_t place) {
    const auto next = comments_.lower_bound(place);
    if (next == comments_.end() || program_.source().find_first_not_of(" \t,:()", place) != next->first) {
        return {};
    }
    return "  " + asComment(comments_.extract(next).mapped());
}

// The one after the colon, above any that stand on lines of their own.
std::string Writer::commentOfHeading(const script::Block& body) {
    const std::string_view source = program_.source();
    std::size_t place = body.front()->span.begin;
    for (auto next = comments_.lower_bound(place); next != comments_.begin(); place = next->first) {
        const std::size_t end = source.find('\n', (--next)->first);
        if (!trimmed(source.substr(end, place - end)).empty()) {
            break;
        }
        if (!startsLine(source, next->first)) {
            return commentAfter(next->first);
        }
    }
    return {};
}

void Writer::writeStatements(const script::Block& block) {
    const script::Node* outer = statement_;
    for (const script::Statement* statement : block) {
        statement_ = statement;
        const bool isOutermost = frame().blocks.size() == 1;
        const std::string comments = commentsBefore(statement->span.begin);
        const auto* assignment = nodeAs<script::Assignment>(statement);
        const auto* function = assignment ? nodeAs<script::FunctionDefinition>(assignment->value) : nullptr;
        if (const auto* name = assignment ? nodeAs<Variable>(assignment->targets[0]) : nullptr;
            name && frames_.size() == 1 && isOutermost &&
            ((function && function->name == name->name.text()) || nodeAs<script::ClassDefinition>(assignment->value))) {
            definitions_[name->name.text()] = {assignment->value, comments};
            frame().names.erase(name->name.text());
            continue;
        }
        std::string before = std::exchange(frame().code, {});
        isOutermost&& frames_.size() == 1 ? writeOutermost(*statement) : writeStatement(*statement);
        std::string code = std::exchange(frame().code, {});
        if (!code.empty()) {
            code.insert(code.size() - 1, commentAfter(statement->span.end));
        }
        before += (isOutermost ? std::exchange(frame().preceding, {}) : "") + comments + code;
        frame().code = std::move(before);
        if (frame().returnedFrom == frame().blocks.back()) {
            break;
        }
    }
    statement_ = outer;
}

void Writer::writeOutermost(const script::Statement& statement) {
    try {
        writeStatement(statement);
    } catch (const Error& error) {
        if (!options_.commentsOutRefused) {
            throw;
        }
        frames_.resize(1);
        fields_.reset();
        graph_.clear();
        frame().blocks = {0};
        for (const Variable* variable : program_.code().scopes.front().variables) {
            if (Binding* binding = variable->span.begin >= statement.span.begin &&
                                           variable->span.end <= statement.span.end && variable->isTarget
                                       ? find(variable->name.text())
                                       : nullptr) {
                binding->isStale = true;
            }
        }
        frame().code = asComment("Left out. " + wordMessage(error) + '\n' +
                                 std::string(script::textOf(program_, statement.span))) +
                       '\n';
        ++refusedCount_;
    }
}

void Writer::writeStatement(const script::Statement& statement) {
    if (const auto* expression = nodeAs<script::ExpressionStatement>(&statement)) {
        writeExpressionStatement(*expression->value);
    } else if (const auto* assignment = nodeAs<script::Assignment>(&statement)) {
        writeAssignment(*assignment);
    } else if (const auto* update = nodeAs<script::AugmentedAssignment>(&statement)) {
        writeUpdate(*update);
    } else if (const auto* choice = nodeAs<script::IfStatement>(&statement)) {
        writeIf(*choice);
    } else if (const auto* loop = nodeAs<script::ForLoop>(&statement); loop && loop->otherwise.empty()) {
        writeFor(*loop);
    } else if (const auto* repeat = nodeAs<script::WhileLoop>(&statement); repeat && repeat->otherwise.empty()) {
        writeBlock("while (" + condition(*repeat->condition).code + ")", repeat->body);
    } else if (const auto* with = nodeAs<script::WithStatement>(&statement)) {
        writeWith(*with);
    } else if (const auto* import = nodeAs<script::ImportStatement>(&statement)) {
        writeImport(*import);
    } else if (const auto* jump = nodeAs<script::Jump>(&statement)) {
        writeJump(*jump);
    } else if (const auto* deletion = nodeAs<script::Deletion>(&statement);
               !deletion || !options_.commentsOutRefused || !nodeAs<Variable>(deletion->target)) {
        refuseCode(statement); // in a file, a variable that is no longer used can simply stay
    }
}

void Writer::writeExpressionStatement(const Expression& expression) {
    const auto* constant = nodeAs<script::Constant>(&expression);
    if (const auto* documentation = constant ? constant->value.as<script::Str>() : nullptr) {
        line(asComment(trimmed(documentation->text())));
        return;
    }
    const Phrase written = phrase(expression);
    const auto* product = nodeAs<script::BinaryOperation>(&expression);
    const bool isCall = nodeAs<script::CallExpression>(&expression) ||
                        (product && product->operation == script::BinaryOperator::MatrixMultiply);
    if (written.type.name == "void" || (isCall && written.grip == Grip::Whole && written.code.ends_with(')'))) {
        written.code.empty() ? void() : line(written.code + ";");
    } else if (written.type.isTensor()) { // the console shows it
        line(written.then(".print();", {}).code);
    } else {
        line("Console.WriteLine($\"" + hole(written) + "\");");
    }
}

void Writer::writeImport(const script::ImportStatement& statement) {
    for (const script::ImportStatement::Item& item : statement.items) {
        const auto* name = nodeAs<Variable>(item.target);
        if (!name) {
            refuseCode(statement);
        }
        const std::string dotted = item.member           ? item.module + "." + item.member.text()
                                   : item.bindsTopModule ? item.module.substr(0, item.module.find('.'))
                                                         : item.module;
        frame().names[name->name.text()] = {placeNamed(dotted)};
    }
}

void Writer::writeJump(const script::Jump& jump) {
    if (jump.flow == script::Flow::Break || jump.flow == script::Flow::Continue) {
        line(jump.flow == script::Flow::Break ? "break;" : "continue;");
    } else if (jump.flow == script::Flow::Return) {
        const Phrase result = jump.result ? value(*jump.result) : Phrase{"", {"void"}};
        frame().result = frame().result ? commonType(*frame().result, result.type) : result.type;
        if (!frame().result) {
            refuse(Text("a function whose results have different types"));
        }
        frame().returnedFrom = frame().blocks.back();
        line(jump.result ? "return " + result.code + ";" : "return;");
    }
}

} // namespace td::csharp::writing
