#include "engine/script/run/Statements.h"

#include "engine/script/host/AbsentImports.h"
#include "engine/script/host/Importing.h"
#include "engine/script/run/Comprehension.h"
#include "engine/script/run/Evaluation.h"

namespace td::script {
namespace {

constexpr std::size_t inLoopBody = 0;
constexpr std::size_t inLoopElse = 1;

bool leavesLoop(Flow flow) {
    return flow != Flow::Next && flow != Flow::Continue;
}

void importEverything(ScriptModule& importer, const Value& module) {
    if (const Value listed = module.as<ScriptModule>() ? findAttribute(module, "__all__") : Value::absent();
        !listed.isAbsent()) {
        for (const Value& name : collect(listed)) {
            importer.setAttribute(str(name), importMember(module, str(name)));
        }
        return;
    }
    for (const std::string& name : attributeNames(module)) {
        if (!name.starts_with('_')) {
            importer.setAttribute(name, getAttribute(module, name));
        }
    }
}

Value importedValue(const Frame& frame, const ImportStatement::Item& item, bool isProbe) {
    // With a star there is no name to refuse later.
    const IfLacking ifLacking = isProbe || !item.target ? IfLacking::Raise : IfLacking::StandIn;
    ScriptModule& importer = frame.scope.program.module();
    const std::string name = absoluteName(item.module, importer);
    Value module = importModule(frame.runtime, name, ifLacking);
    if (!item.member) {
        return item.bindsTopModule ? importModule(frame.runtime, name.substr(0, name.find('.')), ifLacking) : module;
    }
    if (!item.target) {
        importEverything(importer, module);
        return {};
    }
    return isAbsentImport(module) ? makeAbsentImport(name + "." + item.member.text())
                                  : importMember(module, item.member, ifLacking);
}

// a, b = b, a + b needs no tuple. False if the statement is not of that shape.
[[gnu::noinline]] bool assignSideBySide(const SequenceDisplay& targets, const SequenceDisplay& values, Frame& frame) {
    if (targets.hasStars || values.hasStars || values.kind == SequenceDisplay::Kind::Set ||
        targets.items.size() != values.items.size() || values.items.size() > Function::mostPlainSlots) {
        return false;
    }
    PlainSlots::Room room;
    PlainSlots results(room);
    for (const Expression* item : values.items) {
        results.append(*item, frame);
    }
    Value* result = results.data();
    for (const Expression* target : targets.items) {
        assignTo(*target, frame, std::move(*result++));
    }
    return true;
}

// target.assign, with the unpacking of a tuple in line.
[[gnu::always_inline]] inline void assignItem(const Expression& target, Frame& frame, Value&& item) {
    const auto* targets =
        target.form == Expression::Form::Sequence ? static_cast<const SequenceDisplay*>(&target) : nullptr;
    const Tuple* tuple = targets ? item.exactly<Tuple>() : nullptr;
    if (!tuple || targets->hasStars || tuple->items().size() != targets->items.size()) {
        return assignTo(target, frame, std::move(item));
    }
    const Value* part = tuple->items().data();
    for (const Expression* one : targets->items) {
        assignTo(*one, frame, Value(*part++));
    }
}

// A loop that cannot pause at a yield needs no iterator for a list, a tuple or a range. `next` is absent at the end.
template <class Next>
[[gnu::noinline]] Flow loopWithoutIterator(const ForLoop& loop, Frame& frame, Next next) {
    for (std::size_t position = 0;; ++position) {
        Value item = next(position);
        if (item.isAbsent()) {
            return loop.otherwise.empty() ? Flow::Next : executeBlock(loop.otherwise, frame);
        }
        assignItem(*loop.target, frame, std::move(item));
        if (const Flow flow = executeFrom(loop.body.begin(), loop.body, frame); leavesLoop(flow)) {
            return flow == Flow::Break ? Flow::Next : flow;
        }
    }
}

[[gnu::noinline]] Flow loopWithIterator(const ForLoop& loop, Frame& frame, const Pause::Mark& mark) {
    auto& iterator = *static_cast<Iterator*>(mark.held.object());
    while (mark.step == inLoopBody) {
        if (!frame.isResuming && !assignNext(*loop.target, iterator, *loop.iterable, frame)) {
            break;
        }
        if (const Flow flow = executed(loop.body, frame); leavesLoop(flow)) {
            return flow == Flow::Break ? Flow::Next : frame.marked(flow, inLoopBody, mark.held);
        }
    }
    return frame.marked(executeBlock(loop.otherwise, frame), inLoopElse, mark.held);
}

} // namespace

bool assignNextPair(const SequenceDisplay& targets, PairIterator& iterator, const Expression& source, Frame& frame) {
    Value first, second;
    if (!source.blamed(frame, [&] { return iterator.nextPair(first, second); })) {
        return false;
    }
    assignTo(*targets.items[0], frame, std::move(first));
    assignTo(*targets.items[1], frame, std::move(second));
    return true;
}

Flow ExpressionStatement::execute(Frame& frame) const {
    Value result = value->evaluate(frame);
    if (frame.scope.kind == Scope::Kind::TopLevel) {
        frame.result = std::move(result);
    }
    return Flow::Next;
}

Flow Assignment::execute(Frame& frame) const {
    if (value->form == Expression::Form::Sequence && targets.size() == 1 && targets[0]->form == value->form &&
        assignSideBySide(static_cast<const SequenceDisplay&>(*targets[0]), static_cast<const SequenceDisplay&>(*value),
                         frame)) {
        return Flow::Next;
    }
    Value result = evaluated(*value, frame);
    for (std::size_t i = 0; i + 1 < targets.size(); ++i) {
        targets[i]->assign(frame, result);
    }
    assignTo(*targets.back(), frame, std::move(result));
    return Flow::Next;
}

Flow Deletion::execute(Frame& frame) const {
    target->remove(frame);
    return Flow::Next;
}

Flow Jump::execute(Frame& frame) const {
    if (flow == Flow::Return) {
        frame.result = result ? evaluated(*result, frame) : Value();
    }
    return flow;
}

Flow IfStatement::execute(Frame& frame) const {
    std::size_t chosen = frame.isResuming ? takeStep(frame, branches.size() + 1) : 0;
    while (!frame.isResuming && chosen < branches.size() && !tested(*branches[chosen].condition, frame)) {
        ++chosen;
    }
    return markedStep(frame, executed(chosen < branches.size() ? branches[chosen].body : otherwise, frame), chosen);
}

Flow WhileLoop::execute(Frame& frame) const {
    if (!frame.isResuming || takeStep(frame, inLoopElse + 1) == inLoopBody) {
        while (frame.isResuming || tested(*condition, frame)) {
            if (const Flow flow = executed(body, frame); leavesLoop(flow)) {
                return flow == Flow::Break ? Flow::Next : markedStep(frame, flow, inLoopBody);
            }
        }
    }
    return frame.marked(executeBlock(otherwise, frame), inLoopElse);
}

Flow ForLoop::execute(Frame& frame) const {
    if (frame.isResuming) {
        return loopWithIterator(*this, frame, frame.takeMark(inLoopElse + 1, Iterator::scriptType));
    }
    Value source = evaluated(*iterable, frame);
    if (!frame.pause && !frame.runtime.stager) {
        const List* list = source.exactly<List>();
        if (const Tuple* tuple = source.exactly<Tuple>(); list || tuple) {
            const Values* items = list ? &list->items() : &tuple->items();
            return loopWithoutIterator(
                *this, frame, [items](std::size_t at) { return at < items->size() ? (*items)[at] : Value::absent(); });
        }
        if (const Range* range = source.exactly<Range>()) {
            return loopWithoutIterator(*this, frame, [numbers = range->numbers()](std::size_t at) {
                const auto position = static_cast<std::int64_t>(at);
                return position < numbers.count ? numbers[position] : Value::absent();
            });
        }
    }
    const Pause::Mark mark{inLoopBody, iterable->blamed(frame, [&] { return iterate(source); }, {{iterable, source}})};
    source = Value(); // the iterator holds what it needs
    return loopWithIterator(*this, frame, mark);
}

Flow ImportStatement::execute(Frame& frame) const {
    for (const Item& item : items) {
        Value value = blamed(frame, [&] { return importedValue(frame, item, isProbe); });
        if (item.target) {
            item.target->assign(frame, std::move(value));
        }
    }
    return Flow::Next;
}

} // namespace td::script
