#include "engine/script/host/Outline.h"

#include "engine/script/run/Statements.h"
#include "engine/script/run/Unwinding.h"
#include "engine/script/run/Variable.h"

#include <algorithm>

namespace td::script {
namespace {

struct SilentHost final : Host {
    void write(Stream /*stream*/, std::string_view /*text*/) override {}
};

std::vector<Outline::Entry> entriesOf(const Block& block) {
    using Kind = Outline::Kind;
    std::vector<Outline::Entry> entries;
    for (const Statement* statement : block) {
        Outline::Entry& entry = entries.emplace_back();
        entry.whole = {statement->span.begin, statement->span.end};
        const auto describe = [&entry](Kind kind, const Expression* target, const Expression* value) {
            const auto* variable = dynamic_cast<const Variable*>(target);
            entry.kind = kind;
            entry.target = variable ? variable->name.text() : "";
            entry.value = {value->span.begin, value->span.end};
        };
        if (const auto* assignment = dynamic_cast<const Assignment*>(statement)) {
            describe(Kind::Assignment, assignment->targets.size() == 1 ? assignment->targets[0] : nullptr,
                     assignment->value);
        } else if (const auto* update = dynamic_cast<const AugmentedAssignment*>(statement)) {
            describe(Kind::Update, update->target, update->value);
        } else if (const auto* loop = dynamic_cast<const ForLoop*>(statement)) {
            describe(Kind::For, loop->target, loop->iterable);
            entry.body = entriesOf(loop->body);
        } else if (const auto* choice = dynamic_cast<const IfStatement*>(statement)) {
            describe(Kind::If, nullptr, choice->branches.front().condition);
            entry.body = entriesOf(choice->branches.front().body);
        } else if (const auto* repetition = dynamic_cast<const WhileLoop*>(statement)) {
            entry.body = entriesOf(repetition->body);
        } else if (const auto* with = dynamic_cast<const WithStatement*>(statement)) {
            entry.body = entriesOf(with->body);
        }
    }
    return entries;
}

} // namespace

Outline::Outline(std::string_view script) {
    SilentHost host;
    Interpreter interpreter(host);
    const Interpreter::Scope scope(interpreter);
    const Ref<Program> program = interpreter.parse(script, "<script>");
    source_ = program->source();
    statements_ = entriesOf(program->code().statements);
}

std::string_view Outline::textOf(Stretch stretch) const {
    return std::string_view(source_).substr(stretch.begin, stretch.end - stretch.begin);
}

const Outline::Entry* Outline::firstAssignmentTo(std::string_view name) const {
    const auto found = std::ranges::find_if(
        statements_, [&](const Entry& entry) { return entry.kind == Kind::Assignment && entry.target == name; });
    return found == statements_.end() ? nullptr : &*found;
}

std::size_t Outline::columnOf(std::size_t place) const {
    return place - (source_.rfind('\n', place) + 1);
}

std::size_t Outline::startOfLineAfter(std::size_t place) const {
    return std::min(source_.find('\n', place), source_.size() - 1) + 1;
}

} // namespace td::script
