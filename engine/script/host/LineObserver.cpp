#include "engine/script/host/LineObserver.h"

#include "engine/script/host/Probe.h"
#include "engine/script/run/CallExpression.h"
#include "engine/script/run/Operations.h"
#include "engine/script/run/Statements.h"
#include "engine/script/run/Unwinding.h"
#include "engine/script/run/Variable.h"

namespace td::script {

struct ObservedExpression final : Expression {
    Value evaluate(Frame& frame) const override {
        if (onlyIn && onlyIn != &frame) {
            return inner->evaluate(frame);
        }
        observer->enter(piece);
        Value value = inner->evaluate(frame);
        observer->leave(value);
        if (keptIn) {
            *keptIn = value;
        }
        return value;
    }

    LineObserver* observer = nullptr;
    const Expression* inner = nullptr;
    LinePiece piece;
    Value* keptIn = nullptr;
    const Frame* onlyIn = nullptr; // the line may call its own function
};

struct ObservedStatement final : Statement {
    Flow execute(Frame& frame) const override {
        const Temporarily<LineObserver*> running(LineObserver::current_, observer);
        const Temporarily<Value> forgetting(changed, Value());
        observer->beginLine(whole.text);
        Flow flow = Flow::Next;
        try {
            const bool isChange = whole.kind == LinePiece::Kind::Change;
            if (isChange) {
                observer->enter(whole);
            }
            if (updated) {
                updated->evaluate(frame);
            }
            flow = inner->execute(frame);
            if (isChange) {
                observer->leave(updated ? updated->inner->evaluate(frame) : changed);
            }
        } catch (...) {
            observer->abandonLine();
            throw;
        }
        observer->endLine(assignedNames);
        return flow;
    }

    LineObserver* observer = nullptr;
    const Statement* inner = nullptr;
    LinePiece whole;
    std::vector<std::string> assignedNames;
    const ObservedExpression* updated = nullptr; // the name left of +=
    mutable Value changed;                       // what is left of [i] = or .b =
};

namespace {

class ObservingRewriter {
public:
    // With a frame, what it rewrites is heard only there, and is put back when the rewriter ends.
    ObservingRewriter(Program& program, LineObserver& observer, const Frame* onlyIn = nullptr)
        : program_(program), observer_(observer), onlyIn_(onlyIn) {}
    ~ObservingRewriter() {
        for (const auto& [place, original] : replaced_) {
            *place = original;
        }
    }
    ObservingRewriter(const ObservingRewriter&) = delete;
    ObservingRewriter& operator=(const ObservingRewriter&) = delete;

    void rewrite(Block& block) {
        for (Statement*& statement : block) {
            if (auto* choice = dynamic_cast<IfStatement*>(statement)) {
                for (IfStatement::Branch& branch : choice->branches) {
                    rewrite(branch.body);
                }
                rewrite(choice->otherwise);
            } else if (auto* with = dynamic_cast<WithStatement*>(statement)) {
                rewrite(with->body);
            } else if (auto* attempt = dynamic_cast<TryStatement*>(statement)) {
                rewrite(attempt->body);
            } else {
                rewriteSimple(statement);
            }
        }
    }

private:
    template <class Wrapper>
    Wrapper* wrapperOf(const Node& node) {
        auto& owner = onlyIn_ ? passingNodes_ : program_.code().nodes;
        auto* wrapper = static_cast<Wrapper*>(owner.emplace_back(std::make_unique<Wrapper>()).get());
        wrapper->span = node.span;
        wrapper->observer = &observer_;
        return wrapper;
    }

    void beginLine(Statement*& statement) {
        line_ = wrapperOf<ObservedStatement>(*statement);
        line_->whole.text = writtenTextOf(program_, statement->span);
        line_->inner = std::exchange(statement, line_);
    }

    void rewriteSimple(Statement*& statement) {
        if (auto* bare = dynamic_cast<ExpressionStatement*>(statement)) {
            beginLine(statement);
            wrap(bare->value);
        } else if (auto* jump = dynamic_cast<Jump*>(statement); jump && jump->result) {
            beginLine(statement);
            wrap(jump->result);
        } else if (auto* assignment = dynamic_cast<Assignment*>(statement)) {
            beginLine(statement);
            wrap(assignment->value);
            for (Expression* target : assignment->targets) {
                noteNames(target);
            }
            noteChangedOwner(assignment->targets.back());
        } else if (auto* update = dynamic_cast<AugmentedAssignment*>(statement)) {
            beginLine(statement);
            wrap(update->value);
            noteNames(update->target);
            noteChangedOwner(update->target);
            if (auto* name = dynamic_cast<Variable*>(update->target)) {
                line_->updated = observed(*name);
                line_->whole.kind = LinePiece::Kind::Change;
                line_->whole.symbol = symbolOf(update->operation);
            }
        }
    }

    void noteNames(const Expression* target) {
        if (const auto* variable = dynamic_cast<const Variable*>(target)) {
            line_->assignedNames.emplace_back(variable->name.text());
        } else if (const auto* display = dynamic_cast<const SequenceDisplay*>(target)) {
            for (const Expression* item : display->items) {
                noteNames(item);
            }
        }
    }

    void noteChangedOwner(Expression* target) {
        ObservedExpression* owner = nullptr;
        if (auto* subscript = dynamic_cast<Subscript*>(target)) {
            owner = wrap(subscript->container);
            wrap(subscript->key);
        } else if (auto* attribute = dynamic_cast<AttributeAccess*>(target)) {
            owner = wrap(attribute->owner);
        }
        if (owner) {
            owner->keptIn = &line_->changed;
            line_->whole.kind = LinePiece::Kind::Change;
        }
    }

    // Returns null for what only holds or chooses among other expressions, which are wrapped in its place.
    ObservedExpression* wrap(Expression*& expression) {
        if (auto* display = dynamic_cast<SequenceDisplay*>(expression)) {
            wrapAll(display->items);
        } else if (auto* starred = dynamic_cast<Starred*>(expression)) {
            wrap(starred->operand);
        } else if (auto* noted = dynamic_cast<NotedExpression*>(expression)) {
            wrap(noted->inner);
        } else if (auto* conditional = dynamic_cast<Conditional*>(expression)) {
            wrap(conditional->whenTrue);
            wrap(conditional->whenFalse);
        } else if (auto* dict = dynamic_cast<DictDisplay*>(expression)) {
            for (DictDisplay::Entry& entry : dict->entries) {
                wrap(entry.value);
            }
        } else {
            ObservedExpression* wrapper = observed(*expression);
            if (onlyIn_) {
                replaced_.emplace_back(&expression, expression);
            }
            expression = wrapper;
            return wrapper;
        }
        return nullptr;
    }

    ObservedExpression* observed(Expression& expression) {
        auto* wrapper = wrapperOf<ObservedExpression>(expression);
        wrapper->piece = wrapParts(expression);
        // A translation may use a piece that was written outside the line, such as a loop's bound.
        const std::string_view line = line_->whole.text;
        const std::string_view text = writtenTextOf(program_, expression.span);
        const bool isInside = text.data() >= line.data() && text.data() + text.size() <= line.data() + line.size();
        wrapper->piece.text = isInside ? text : line;
        wrapper->piece.begin = static_cast<std::size_t>(wrapper->piece.text.data() - line.data());
        wrapper->inner = &expression;
        wrapper->onlyIn = onlyIn_;
        return wrapper;
    }

    // Numbers in a list are no operands, and a pasted table has very many.
    void wrapAll(Expressions& expressions) {
        for (Expression*& expression : expressions) {
            if (!dynamic_cast<const Constant*>(expression)) {
                wrap(expression);
            }
        }
    }

    LinePiece wrapParts(Expression& expression) {
        using Kind = LinePiece::Kind;
        if (auto* binary = dynamic_cast<BinaryOperation*>(&expression)) {
            wrap(binary->left);
            wrap(binary->right);
            return {.kind = Kind::Operator, .symbol = symbolOf(binary->operation)};
        }
        if (auto* unary = dynamic_cast<UnaryOperation*>(&expression)) {
            wrap(unary->operand);
            return {Kind::Operator};
        }
        if (auto* subscript = dynamic_cast<Subscript*>(&expression)) {
            wrap(subscript->container);
            wrap(subscript->key);
            return {Kind::Part};
        }
        if (auto* attribute = dynamic_cast<AttributeAccess*>(&expression)) {
            wrap(attribute->owner);
            return {Kind::Part};
        }
        if (auto* invocation = dynamic_cast<CallExpression*>(&expression)) {
            wrap(invocation->method ? static_cast<AttributeAccess*>(invocation->function)->owner
                                    : invocation->function);
            wrapAll(invocation->arguments);
        }
        const bool isPlain = dynamic_cast<Variable*>(&expression) || dynamic_cast<Constant*>(&expression);
        return {isPlain ? Kind::Plain : Kind::Call};
    }

    Program& program_;
    LineObserver& observer_;
    const Frame* onlyIn_;
    ObservedStatement* line_ = nullptr;
    std::vector<std::unique_ptr<Node>> passingNodes_;
    std::vector<std::pair<Expression**, Expression*>> replaced_;
};

} // namespace

bool isBareExpression(const Statement& statement) {
    const auto* observed = dynamic_cast<const ObservedStatement*>(&statement);
    return dynamic_cast<const ExpressionStatement*>(observed ? observed->inner : &statement) != nullptr;
}

bool isSimple(const Statement& statement) {
    return dynamic_cast<const ObservedStatement*>(&statement) || dynamic_cast<const ExpressionStatement*>(&statement) ||
           dynamic_cast<const Assignment*>(&statement) || dynamic_cast<const AugmentedAssignment*>(&statement) ||
           dynamic_cast<const Jump*>(&statement);
}

Flow LineObserver::executeObserved(Program& program, const Statement& statement, Frame& frame) {
    if (!isSimple(statement) || dynamic_cast<const ObservedStatement*>(&statement)) {
        return statement.execute(frame);
    }
    Flow flow = Flow::Next;
    observeApart([&](LineObserver& observer) {
        Block line{const_cast<Statement*>(&statement)}; // which is the program's
        ObservingRewriter rewriter(program, observer, &frame);
        rewriter.rewrite(line);
        flow = line.front()->execute(frame);
    });
    return flow;
}

void LineObserver::observe(Program& program) {
    ObservingRewriter(program, *this).rewrite(program.code().statements);
}

} // namespace td::script
