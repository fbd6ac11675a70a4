#include "engine/session/cells/CellDebugger.h"

#include "engine/dialects/common/TensorValue.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/script/host/LineObserver.h"
#include "engine/session/History.h"
#include "engine/session/RunControl.h"
#include "engine/session/Variables.h"
#include "engine/session/Workspace.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace td {
namespace {

constexpr int anyDepth = std::numeric_limits<int>::max();

struct TensorNote final : script::Note {
    void takeObject(const script::Value& value) override {
        plain = script::Value::absent();
        const auto* holder = value.as<dialects::TensorValue>();
        if (holder && holder->framework() == dialects::Framework::NumPy) {
            plain = static_cast<const numpy::Array*>(holder)->number(); // without making it a tensor
        }
        if (plain.isNumber()) {
            isTensor = true;
            shape = {};
            return;
        }
        isTensor = holder && holder->tensor();
        if (!isTensor) {
            return;
        }
        const Tensor& tensor = holder->tensor();
        shape = tensor.shape();
        if (shape.begin() == shape.end() && tensor.device().isCpu()) {
            switch (const Scalar number = tensor.atFlat(0); number.kind()) {
            case DTypeKind::Bool: plain = number.toBool(); break;
            case DTypeKind::Integer: plain = number.toInteger(); break;
            case DTypeKind::Floating: plain = number.toDouble(); break;
            default: break;
            }
        }
    }

    bool isTensor = false;
    Shape shape;
};

std::string shortNumber(const script::Value& number) {
    if (!number.isFloat()) {
        return number.isBool() ? (number.asBool() ? "True" : "False") : std::to_string(number.asInt());
    }
    const double value = number.asDouble();
    const bool isLong = std::abs(value) >= 999.95 && std::abs(value) < 1e9;
    const std::string text = isLong ? fmt::format("{:.1f}", value) : fmt::format("{:.4g}", value);
    return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

// A line on which no statement begins stands for the next on which one does.
std::vector<std::uint32_t> statementsAt(const script::Program& program, const std::set<int>& lines) {
    const script::Code& code = program.code();
    std::set<std::uint32_t> beginnings;
    for (const auto& node : code.nodes) {
        if (dynamic_cast<const script::Statement*>(node.get())) {
            beginnings.insert(node->span.begin);
        }
    }
    std::vector<std::uint32_t> places;
    for (const int line : lines) {
        if (code.translatedFrom) { // its statements need not be in the order in which they were written
            const auto writtenLine = [&](std::uint32_t begin) {
                return script::writtenLineOf(program, {begin, begin + 1});
            };
            const auto distance = [&](std::uint32_t begin) { return static_cast<unsigned>(writtenLine(begin) - line); };
            const auto nearest = std::ranges::min_element(beginnings, {}, distance);
            if (nearest != beginnings.end() && writtenLine(*nearest) >= line) {
                places.push_back(*nearest);
            }
        } else if (line >= 1 && line <= std::ssize(code.lineStarts)) {
            if (const auto first = beginnings.lower_bound(code.lineStarts[line - 1]); first != beginnings.end()) {
                places.push_back(*first);
            }
        }
    }
    return places;
}

} // namespace

CellDebugger::Following::Following(script::Interpreter& interpreter, script::Program& program, DebugRequests& requests,
                                   RunControl& control)
    : debugger_(interpreter.state<CellDebugger>()) {
    std::erase_if(debugger_.cells_, [](const auto& cell) { return cell.second.program->referenceCount() == 1; });
    const auto makeNote = []() -> std::unique_ptr<script::Note> { return std::make_unique<TensorNote>(); };
    debugger_.cells_[&program] = {Ref<script::Program>(&program), script::addNotes(program, makeNote), {}};
    debugger_.latest_ = &program;
    debugger_.requests_ = &requests;
    debugger_.control_ = &control;
    debugger_.runtime_ = &interpreter.runtime();
    if (const auto lines = debugger_.heededBreakpoints_.find(program.fileName());
        lines != debugger_.heededBreakpoints_.end()) {
        debugger_.cells_[&program].breakpoints = statementsAt(program, lines->second);
    }
    debugger_.heedRequests();
    debugger_.runtime_->probe = &debugger_;
}

CellDebugger::Following::~Following() {
    debugger_.runtime_->probe = debugger_.runtime_->stepper = nullptr;
    debugger_.runtime_ = nullptr;
    debugger_.deepestPause_ = 0;
}

void CellDebugger::heedRequests() {
    if (!runtime_ || paused_) {
        return;
    }
    if (std::exchange(requests_->step, DebugRequests::Step::None) != DebugRequests::Step::None) {
        deepestPause_ = anyDepth;
    }
    if (heededBreakpoints_ != requests_->breakpoints) {
        heededBreakpoints_ = requests_->breakpoints;
        for (auto& [program, cell] : cells_) {
            const auto lines = heededBreakpoints_.find(program->fileName());
            cell.breakpoints = lines == heededBreakpoints_.end() ? std::vector<std::uint32_t>()
                                                                 : statementsAt(*program, lines->second);
        }
    }
    const bool hasBreakpoints =
        std::ranges::any_of(cells_, [](const auto& cell) { return !cell.second.breakpoints.empty(); });
    runtime_->stepper = deepestPause_ > 0 || hasBreakpoints ? static_cast<script::Probe*>(this) : nullptr;
}

script::Flow CellDebugger::execute(const script::Statement& statement, script::Frame& frame) {
    const auto cell = cells_.find(&frame.scope.program);
    if (cell == cells_.end() || frame.runtime.insideHook || control_->stopFlag() ||
        (frame.depth > deepestPause_ && std::ranges::count(cell->second.breakpoints, statement.span.begin) == 0)) {
        return statement.execute(frame);
    }
    pauseAt(statement, frame);
    justAssigned_.clear();
    const script::Flow flow =
        tracer ? tracer->executeObserved(*cell->second.program, statement, frame) : statement.execute(frame);
    if (script::isSimple(statement)) {
        justAssigned_.clear();
        justAssignedAt_ = frame.depth;
        for (const script::Note* note : cell->second.notes) {
            if (note->span.begin >= statement.span.begin && note->span.end <= statement.span.end &&
                static_cast<const TensorNote*>(note)->isTensor && flow == script::Flow::Next) {
                justAssigned_.emplace_back(script::textOf(frame.scope.program, note->span));
            }
        }
    }
    return flow;
}

void CellDebugger::pauseAt(const script::Statement& statement, const script::Frame& frame) {
    if (justAssignedAt_ != frame.depth || deepestPause_ == 0) {
        justAssigned_.clear();
    }
    {
        const script::Temporarily<std::optional<Call>> pausing(
            paused_, callOf(frame, script::writtenLineOf(frame.scope.program, statement.span)));
        control_->pause();
        try {
            frame.runtime.interpreter.checkpoint();
        } catch (const Stopped&) {
            control_->resume(); // Stop may have come just before the pause
            throw;
        }
    }
    switch (std::exchange(requests_->step, DebugRequests::Step::None)) {
    case DebugRequests::Step::None: deepestPause_ = 0; break;
    case DebugRequests::Step::Into: deepestPause_ = anyDepth; break;
    case DebugRequests::Step::Over: deepestPause_ = frame.depth; break;
    case DebugRequests::Step::Out: deepestPause_ = frame.depth - 1; break;
    }
    heedRequests();
}

CellDebugger::Call CellDebugger::callOf(const script::Frame& frame, int line) {
    Call call{{frame.scope.program.fileName(), line, frame.scope.owner().qualifiedName, {}}, script::localsOf(frame)};
    for (const auto& [name, value] : call.locals) {
        if (isVariable(name, value)) {
            call.place.locals.push_back(name);
        }
    }
    return call;
}

void CellDebugger::failing(const script::Frame& frame, const SourcePlace& place) {
    if (!frame.runtime.insideHook && frame.scope.kind != script::Scope::Kind::TopLevel) {
        failed_ = callOf(frame, place.line);
    }
}

void CellDebugger::keepFailureOnlyOf(const std::optional<Error>& error) {
    if (requests_) {
        requests_->showsFailedCall = false;
    }
    if (failed_ && (!error || error->trace.empty() || error->trace[0].line != failed_->place.line ||
                    error->trace[0].file != failed_->place.title || failed_->place.locals.empty())) {
        failed_.reset();
    }
}

CellFacts CellDebugger::facts() const {
    CellFacts facts;
    for (const auto& [program, cell] : cells_) {
        std::vector<LineNote>& notes = facts.notes[program->fileName()];
        for (const script::Note* each : cell.notes) {
            const auto& note = *static_cast<const TensorNote*>(each);
            LineNote told{script::writtenLineOf(*program, note.span), std::string(script::textOf(*program, note.span))};
            if (note.plain.isNumber()) {
                told.number = shortNumber(note.plain);
            } else if (note.plain.isAbsent() && note.isTensor) {
                told.shape.assign(note.shape.begin(), note.shape.end());
            } else {
                continue;
            }
            notes.push_back(std::move(told));
        }
    }
    if (latest_ && !runtime_) {
        facts.inputs = script::inputsOf(*latest_);
    }
    if (paused_) {
        facts.pausedAt = paused_->place;
        facts.justAssigned = justAssigned_;
    }
    if (failed_ && !runtime_) {
        facts.failedIn = failed_->place;
    }
    return facts;
}

const script::NamedValues& CellDebugger::shownLocals() const {
    static const script::NamedValues none;
    return paused_ ? paused_->locals : failed_ && !runtime_ && requests_->showsFailedCall ? failed_->locals : none;
}

void CellDebugger::bindShownLocals(script::Interpreter& interpreter) {
    for (const auto& [name, value] : interpreter.state<CellDebugger>().shownLocals()) {
        interpreter.setGlobal(script::Name(name), value);
    }
}

CellFacts cellFactsOf(const Workspace& workspace) {
    CellFacts facts;
    workspace.tryOut("", [&](script::Interpreter& interpreter) { facts = interpreter.state<CellDebugger>().facts(); });
    return facts;
}

std::set<SubmissionId> undoneAmong(const Workspace& workspace, std::set<SubmissionId> ids) {
    for (const History::Entry& entry : workspace.history().entries()) {
        ids.erase(entry.submission);
    }
    return ids;
}

std::optional<std::size_t> undoStepsToBefore(const Workspace& workspace, SubmissionId id, bool changedAnything) {
    if (changedAnything && !undoneAmong(workspace, {id}).empty()) {
        return std::nullopt;
    }
    std::size_t steps = 0;
    for (const History::Entry& entry : workspace.history().entries()) {
        if (entry.submission >= id && entry.wasForgotten) {
            return std::nullopt;
        }
        steps += entry.submission >= id && entry.changes ? 1 : 0;
    }
    return steps;
}

} // namespace td
