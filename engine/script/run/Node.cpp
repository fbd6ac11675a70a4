#include "engine/script/run/Node.h"

#include "engine/script/host/Advice.h"
#include "engine/script/host/Limits.h"
#include "engine/script/run/Evaluation.h"
#include "engine/script/run/Staging.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/Recipe.h"
#include "engine/script/values/objects/Sequence.h"

#include <algorithm>
#include <stdexcept>

namespace td::script {
namespace {

constexpr std::size_t mostOperandsNamed = 8;
constexpr std::size_t longestOperandName = 60;

void addOperandsOf(const Expression* source, const Value& value, const Program& program,
                   std::vector<Operand>& operands) {
    const std::string_view text = writtenTextOf(program, source->span);
    const auto add = [&](const Value& candidate, std::string name) {
        std::optional<Operand> operand = candidate.isObject() ? candidate.object()->operand() : std::nullopt;
        if (operand && operands.size() < mostOperandsNamed) {
            const bool readable = name.size() <= longestOperandName && name.find('\n') == std::string::npos;
            operand->name = readable ? std::move(name) : "(...)";
            operands.push_back(std::move(*operand));
        }
    };
    const Values* items = sequenceItems(value);
    if (!items) {
        add(value, std::string(text));
        return;
    }
    // torch.cat([a, b]) involves a and b, and torch.cat(parts) involves parts[0] and parts[1].
    const auto* display = dynamic_cast<const SequenceDisplay*>(source);
    const bool written = display && !display->hasStars && display->items.size() == items->size();
    for (std::size_t i = 0; i < std::min(items->size(), mostOperandsNamed); ++i) {
        add((*items)[i],
            written ? std::string(writtenTextOf(program, display->items[i]->span)) : fmt::format("{}[{}]", text, i));
    }
}

void addToTrace(Error& error, const Node& node, const Frame& frame, std::span<const Participant> participants) {
    if (frame.scope.program.isLibrary()) {
        return;
    }
    if (error.trace.empty()) {
        std::vector<Operand> operands;
        std::vector<Involved> involved;
        for (const Participant& participant : participants) {
            addOperandsOf(participant.source, participant.value, frame.scope.program, operands);
            involved.push_back(
                {std::string(writtenTextOf(frame.scope.program, participant.source->span)), participant.value});
        }
        error.nameOperands(std::move(operands));
        advise(error, involved);
    }
    SourcePlace place = placeOf(frame.scope.program, node.span);
    place.function = frame.scope.owner().qualifiedName;
    if (frame.runtime.probe && error.trace.empty() && error.className != "MemoryError") {
        frame.runtime.probe->failing(frame, place);
    }
    const SourcePlace* last = error.trace.empty() ? nullptr : &error.trace.back();
    if (!last || last->line != place.line || last->function != place.function || last->file != place.file) {
        error.trace.push_back(std::move(place));
    }
}

Error errorFromForeign(const std::exception& failure) {
    if (dynamic_cast<const std::bad_alloc*>(&failure) || dynamic_cast<const std::length_error*>(&failure)) {
        return {"MemoryError", "there is not enough memory for this."};
    }
    return {"SystemError", Text("an internal error occurred: {}", failure.what())};
}

} // namespace

const Value Expression::unknown = Value::absent();

void Frame::refuseDepth() {
    throw Error("RecursionError", Text("maximum recursion depth exceeded: calls may nest {} deep.", deepestCall))
        .withHint("A function that calls itself needs a case in which it stops.");
}

void Frame::addMark(std::size_t step, const Value& held) const {
    pause->marks.push_back({step, held});
}

Pause::Mark Frame::takeMark(std::size_t steps, const Type& type) {
    Pause::Mark mark = std::move(pause->marks.back());
    pause->marks.pop_back();
    isResuming = !pause->marks.empty();
    if (mark.step >= steps || (&type != &Type::root && &mark.held.type() != &type && !isInstance(mark.held, type)))
        [[unlikely]] {
        pause->marks.clear();
        isResuming = false;
        RecipeParts::require(false);
    }
    return mark;
}

void Node::fail(std::exception& failure, const Frame& frame, std::span<const Participant> participants) const {
    if (auto* error = dynamic_cast<Error*>(&failure)) {
        addToTrace(*error, *this, frame, participants);
        throw;
    }
    raise(frame, errorFromForeign(failure));
}

void Node::fail(std::exception& failure, const Frame& frame, std::initializer_list<Participant> participants) const {
    fail(failure, frame, std::span(participants.begin(), participants.size()));
}

void Node::addTo(Error& error, const Frame& frame) const {
    addToTrace(error, *this, frame, {});
}

void Node::raise(const Frame& frame, Error error) const {
    addTo(error, frame);
    throw error;
}

void rethrowAsError(const std::exception& failure) {
    if (dynamic_cast<const Error*>(&failure)) {
        throw;
    }
    throw errorFromForeign(failure);
}

bool truthOfValue(const Expression& source, const Value& value, const Frame& frame) {
    return source.blamed(frame, [&] { return truth(value); }, {{&source, value}});
}

bool Expression::test(Frame& frame) const {
    const Value value = evaluate(frame);
    return value.isIntegral() ? value.asBool() : truthOfValue(*this, value, frame);
}

Flow executeBlock(const Block& block, Frame& frame) {
    if (frame.runtime.stager && !frame.pause) [[unlikely]] {
        return stageBlock(block, frame);
    }
    auto next = block.begin();
    if (frame.isResuming) [[unlikely]] {
        next += static_cast<std::ptrdiff_t>(takeStep(frame, block.size()));
        frame.statement = *next;
        if (const Flow flow = (*next)->execute(frame); flow != Flow::Next) {
            return markedStep(frame, flow, next - block.begin());
        }
        ++next;
    }
    return executeFrom(next, block, frame);
}

int lineOf(const Program& program, std::uint32_t offset) {
    const std::vector<std::uint32_t>& starts = program.code().lineStarts;
    return static_cast<int>(std::ranges::upper_bound(starts, offset) - starts.begin());
}

SourcePlace placeOf(const Program& program, Span span) {
    if (const SourceMap* map = program.code().translatedFrom.get()) {
        return map->placeOf(map->writtenFor({span.begin, span.end}), program.fileName());
    }
    const int line = lineOf(program, span.begin);
    const std::size_t start = program.code().lineStarts[line - 1];
    const std::string& source = program.source();
    const std::size_t end = std::min(source.find('\n', start), source.size());
    return {program.fileName(),
            "",
            line,
            source.substr(start, end - start),
            span.begin - start,
            std::min<std::size_t>(span.end, end) - start};
}

std::string_view writtenTextOf(const Program& program, Span span) {
    const SourceMap* map = program.code().translatedFrom.get();
    return map ? map->textOf(map->writtenFor({span.begin, span.end})) : textOf(program, span);
}

int writtenLineOf(const Program& program, Span span) {
    return program.code().translatedFrom ? placeOf(program, span).line : lineOf(program, span.begin);
}

std::string_view textOf(const Program& program, Span span) {
    return std::string_view(program.source()).substr(span.begin, span.end - span.begin);
}

} // namespace td::script
