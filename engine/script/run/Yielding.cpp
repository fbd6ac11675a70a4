#include "engine/script/run/Yielding.h"

#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/run/Comprehension.h"
#include "engine/script/run/Function.h"
#include "engine/script/run/Statements.h"
#include "engine/script/run/StoredCode.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Exception.h"
#include <algorithm>

namespace td::script {

const Type generatorType{"generator", [](TypeBuilder& type) { type.lacks("send throw close"); }, &Iterator::scriptType};

namespace {

// How far a paused call has come in one block.
struct BlockPosition {
    const Block* block;
    std::size_t next = 0;
    const Statement* loop = nullptr; // whose body the block is
    Ref<Iterator> items = nullptr;   // of a `for`
};

struct PausedCall {
    // Runs to the next yield. Absent at the end.
    Value resume(Frame& frame);

    Values slots;
    std::vector<BlockPosition> positions; // outermost first
    Ref<Iterator> delegate = nullptr;     // of a `yield from`

private:
    void begin(const Statement& statement, Frame& frame);
    void finishBlock(Frame& frame);
    void follow(Flow flow);
};

Value PausedCall::resume(Frame& frame) {
    while (!positions.empty()) {
        frame.runtime.interpreter.checkpoint();
        BlockPosition& position = positions.back();
        if (delegate) {
            if (Value item = delegate->next(); !item.isAbsent()) {
                return item;
            }
            delegate = nullptr;
        } else if (position.next == position.block->size()) {
            finishBlock(frame);
        } else {
            frame.statement = (*position.block)[position.next++];
            const auto* yield = dynamic_cast<const YieldStatement*>(frame.statement);
            begin(*frame.statement, frame);
            if (yield && !yield->delegates) {
                return std::move(frame.result);
            }
            delegate = yield ? iterate(frame.result) : nullptr;
        }
    }
    return Value::absent();
}

// A loop starts at the end of its body, where it decides whether to go round.
void PausedCall::begin(const Statement& statement, Frame& frame) {
    if (const auto* choice = dynamic_cast<const IfStatement*>(&statement)) {
        for (const IfStatement::Branch& branch : choice->branches) {
            if (branch.condition->test(frame)) {
                positions.push_back({&branch.body});
                return;
            }
        }
        positions.push_back({&choice->otherwise});
    } else if (const auto* whileLoop = dynamic_cast<const WhileLoop*>(&statement)) {
        positions.push_back({&whileLoop->body, whileLoop->body.size(), whileLoop});
    } else if (const auto* forLoop = dynamic_cast<const ForLoop*>(&statement)) {
        positions.push_back({&forLoop->body, forLoop->body.size(), forLoop, startIterating(frame, *forLoop->iterable)});
    } else {
        follow(statement.execute(frame));
    }
}

void PausedCall::finishBlock(Frame& frame) {
    BlockPosition& position = positions.back();
    position.next = 0;
    if (const auto* whileLoop = dynamic_cast<const WhileLoop*>(position.loop)) {
        if (!whileLoop->condition->test(frame)) {
            position = {&whileLoop->otherwise};
        }
    } else if (const auto* forLoop = dynamic_cast<const ForLoop*>(position.loop)) {
        if (Value item = forLoop->iterable->blamed(frame, [&] { return position.items->next(); }); item.isAbsent()) {
            position = {&forLoop->otherwise};
        } else {
            forLoop->target->assign(frame, std::move(item));
        }
    } else {
        positions.pop_back();
    }
}

void PausedCall::follow(Flow flow) {
    if (flow == Flow::Return) {
        positions.clear();
    } else if (flow != Flow::Next) {
        while (!positions.back().loop) {
            positions.pop_back();
        }
        positions.back().next = positions.back().block->size();
        if (flow == Flow::Break) {
            positions.pop_back();
        }
    }
}

std::vector<const Block*> blocksInside(const Statement& statement) {
    std::vector<const Block*> blocks;
    if (const auto* choice = dynamic_cast<const IfStatement*>(&statement)) {
        for (const IfStatement::Branch& branch : choice->branches) {
            blocks.push_back(&branch.body);
        }
        blocks.push_back(&choice->otherwise);
    } else if (const auto* whileLoop = dynamic_cast<const WhileLoop*>(&statement)) {
        blocks = {&whileLoop->body, &whileLoop->otherwise};
    } else if (const auto* forLoop = dynamic_cast<const ForLoop*>(&statement)) {
        blocks = {&forLoop->body, &forLoop->otherwise};
    }
    return blocks;
}

class FunctionGenerator final : public Iterator {
public:
    FunctionGenerator(const GeneratorStart& code, const Scope& scope, Runtime& runtime, PausedCall call)
        : Iterator(generatorType), code_(code), scope_(scope), program_(&scope.program), runtime_(runtime),
          call_(std::move(call)) {}

    // After the variables, for each open block: which of its statement's it is, how far it has come, and its iterator.
    Recipe recipe() const override {
        Values parts{makeRef<ProgramValue>(*program_), code_.span.begin, call_->delegate};
        appendSlots(parts, scope_, call_->slots);
        std::vector<const Block*> blocks;
        for (const BlockPosition& position : call_->positions) {
            parts.insert(parts.end(),
                         {std::ranges::find(blocks, position.block) - blocks.begin(), position.next, position.items});
            blocks = position.next > 0 ? blocksInside(*(*position.block)[position.next - 1]) : blocks;
        }
        return {running_ ? nullptr : "generator", std::move(parts)};
    }

    Value next() override {
        requireStack();
        if (running_) {
            throw valueError("this generator is already running.");
        }
        const Temporarily running(running_, true);
        const Interpreter::Scope current(runtime_.interpreter);
        PausedCall& paused = call_.edit(*this);
        Frame frame(runtime_, scope_, paused.slots.data());
        frame.statement = &code_;
        try {
            return paused.resume(frame);
        } catch (std::exception& failure) {
            paused.positions.clear(); // an error ends a generator
            const auto* error = dynamic_cast<const Error*>(&failure);
            if (error && isRaisedAs(*error, "StopIteration")) {
                frame.statement->raise(frame, Error("RuntimeError", "generator raised StopIteration"));
            }
            if (error && !error->trace.empty()) {
                throw;
            }
            frame.statement->fail(failure, frame);
        }
    }

    std::string repr() override {
        return fmt::format("<generator object {} at {}>", scope_.qualifiedName, static_cast<const void*>(this));
    }
    void releaseContents(Values& released) override {
        PausedCall paused = std::exchange(call_.edit(*this), {});
        released.insert(released.end(), paused.slots.begin(), paused.slots.end());
        released.emplace_back(paused.delegate);
        for (const BlockPosition& position : paused.positions) {
            released.emplace_back(position.items);
        }
    }

private:
    const GeneratorStart& code_;
    const Scope& scope_;
    Ref<const Program> program_;
    Runtime& runtime_;
    Journaled<PausedCall> call_;
    bool running_ = false;
};

Value remakeFunctionGenerator(const RecipeParts& parts) {
    const auto& function = parts.object<ProgramValue>(0).nodeAt<FunctionDefinition>(parts.integer(1));
    const auto* code = dynamic_cast<const GeneratorStart*>(function.body.front());
    RecipeParts::require(code != nullptr);
    PausedCall paused;
    paused.delegate = parts[2].isNone() ? nullptr : &parts.object<Iterator>(2);
    paused.slots = slotsAmong(parts.from(3), *function.scope);
    for (std::size_t at = 4 + paused.slots.size(); at < parts.size(); at += 3) {
        BlockPosition position{&code->body};
        if (!paused.positions.empty()) {
            const BlockPosition& outer = paused.positions.back();
            RecipeParts::require(outer.next > 0);
            const Statement* owner = (*outer.block)[outer.next - 1];
            const std::vector<const Block*> blocks = blocksInside(*owner);
            position.block = blocks[parts.integer(at, 0, std::ssize(blocks) - 1)];
            position.loop = position.block == blocks[0] && !dynamic_cast<const IfStatement*>(owner) ? owner : nullptr;
        }
        position.next = parts.integer(at + 1, 0, std::ssize(*position.block));
        position.items = dynamic_cast<const ForLoop*>(position.loop) ? &parts.object<Iterator>(at + 2) : nullptr;
        paused.positions.push_back(position);
    }
    return makeRef<FunctionGenerator>(*code, *function.scope, Interpreter::current().runtime(), std::move(paused));
}

const Maker functionGeneratorMaker{"generator", remakeFunctionGenerator};

} // namespace

Flow YieldStatement::execute(Frame& frame) const {
    frame.result = delegates ? Value(startIterating(frame, *value)) : value ? value->evaluate(frame) : Value();
    return Flow::Next;
}

Flow GeneratorStart::execute(Frame& frame) const {
    frame.result =
        makeRef<FunctionGenerator>(*this, frame.scope, frame.runtime,
                                   PausedCall{Values(frame.slots, frame.slots + frame.scope.slotCount), {{&body}}});
    return Flow::Return;
}

const Statement* firstYieldIn(const Block& block) {
    for (const Statement* statement : block) {
        if (dynamic_cast<const YieldStatement*>(statement)) {
            return statement;
        }
        for (const Block* inner : blocksInside(*statement)) {
            if (const Statement* found = firstYieldIn(*inner)) {
                return found;
            }
        }
    }
    return nullptr;
}

} // namespace td::script
