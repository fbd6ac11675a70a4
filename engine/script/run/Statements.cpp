#include "engine/script/run/Statements.h"

#include "engine/script/run/Comprehension.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Protocols.h"

namespace td::script {
namespace {

void importEverything(Interpreter& interpreter, const Value& module) {
    for (const std::string& name : attributeNames(module)) {
        if (!name.starts_with('_')) {
            interpreter.setGlobal(name, getAttribute(module, name));
        }
    }
}

Value importedValue(Interpreter& interpreter, const ImportStatement::Item& item) {
    Value module = interpreter.importModule(item.module);
    if (!item.member) {
        return item.bindsTopModule ? interpreter.importModule(item.module.substr(0, item.module.find('.'))) : module;
    }
    if (!item.target) {
        importEverything(interpreter, module);
        return {};
    }
    Value member = findAttribute(module, item.member);
    if (member.isAbsent()) {
        Error error = missingAttribute(module, item.member);
        error.className = "ImportError";
        throw error;
    }
    return member;
}

} // namespace

Flow ExpressionStatement::execute(Frame& frame) const {
    Value result = value->evaluate(frame);
    if (frame.scope.kind == Scope::Kind::TopLevel) {
        frame.result = std::move(result);
    }
    return Flow::Next;
}

Flow Assignment::execute(Frame& frame) const {
    Value result = value->evaluate(frame);
    for (std::size_t i = 0; i + 1 < targets.size(); ++i) {
        targets[i]->assign(frame, result);
    }
    targets.back()->assign(frame, std::move(result));
    return Flow::Next;
}

Flow AugmentedAssignment::execute(Frame& frame) const {
    target->update(frame, *this);
    return Flow::Next;
}

Flow Deletion::execute(Frame& frame) const {
    target->remove(frame);
    return Flow::Next;
}

Flow Jump::execute(Frame& frame) const {
    if (flow == Flow::Return) {
        frame.result = result ? result->evaluate(frame) : Value();
    }
    return flow;
}

Flow IfStatement::execute(Frame& frame) const {
    for (const Branch& branch : branches) {
        if (branch.condition->test(frame)) {
            return executeBlock(branch.body, frame);
        }
    }
    return executeBlock(otherwise, frame);
}

Flow WhileLoop::execute(Frame& frame) const {
    while (condition->test(frame)) {
        if (const Flow flow = executeBlock(body, frame); flow == Flow::Break || flow == Flow::Return) {
            return flow == Flow::Return ? flow : Flow::Next;
        }
    }
    return executeBlock(otherwise, frame);
}

Flow ForLoop::execute(Frame& frame) const {
    const Ref<Iterator> iterator = startIterating(frame, *iterable);
    const auto next = [&] { return iterator->next(); };
    for (Value item = iterable->blamed(frame, next); !item.isAbsent(); item = iterable->blamed(frame, next)) {
        target->assign(frame, std::move(item));
        if (const Flow flow = executeBlock(body, frame); flow == Flow::Break || flow == Flow::Return) {
            return flow == Flow::Return ? flow : Flow::Next;
        }
    }
    return executeBlock(otherwise, frame);
}

Flow ImportStatement::execute(Frame& frame) const {
    for (const Item& item : items) {
        Value value = blamed(frame, [&] { return importedValue(frame.runtime.interpreter, item); });
        if (item.target) {
            item.target->assign(frame, std::move(value));
        }
    }
    return Flow::Next;
}

} // namespace td::script
