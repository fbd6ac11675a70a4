#include "engine/session/cells/CellRun.h"

#include "engine/base/Platform.h"
#include "engine/base/TextPieces.h"
#include "engine/dialects/pyplot/Drawing.h"
#include "engine/dialects/pyplot/Pyplot.h"
#include "engine/script/modules/files/Paths.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/run/Variable.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/session/Session.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace td {
namespace {

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
    double processorSeconds() const { return platform::processorSeconds() - processorStart_; }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
    double processorStart_ = platform::processorSeconds();
};

std::string durationText(double seconds) {
    if (seconds >= 60) {
        return fmt::format("{}min {}s", std::lround(seconds) / 60, std::lround(seconds) % 60);
    }
    constexpr const char* units[] = {"s", "ms", "μs", "ns"};
    std::size_t unit = 0;
    for (; seconds < 0.9995 && unit + 1 < std::size(units); ++unit) {
        seconds *= 1000;
    }
    return fmt::format("{:.3g} {}", seconds, units[unit]);
}

std::string timeTaken(const Stopwatch& watch) {
    return fmt::format("CPU times: total: {}\nWall time: {}\n", durationText(watch.processorSeconds()),
                       durationText(watch.seconds()));
}

bool endsWithSemicolon(std::string_view python) {
    LineScanner scanner;
    std::string_view last;
    for (const std::string_view line : splitAt(python, "\n")) {
        const std::string_view code = trimmed(scanner.pass(line));
        last = code.empty() ? last : code;
    }
    return last.ends_with(';');
}

bool isDrawnThing(const script::Value& value) {
    return value.type().qualifiedName().starts_with("matplotlib.");
}

// Whether it reads a global that neither it nor earlier code has set.
bool readsUnsetGlobal(const script::Program& program, script::Name name) {
    bool reads = false;
    for (const script::Scope& scope : program.code().scopes) {
        for (const script::Variable* variable : scope.variables) {
            if (variable->name == name && variable->place == script::Variable::Place::Global) {
                if (variable->isTarget) {
                    return false;
                }
                reads = true;
            }
        }
    }
    return reads && program.module().valueOf(name).isAbsent();
}

} // namespace

bool isWorthShowing(const script::Value& value) {
    const script::Values* items = script::sequenceItems(value);
    return !value.isNone() && !isDrawnThing(value) && !(items && !items->empty() && isDrawnThing(items->back())) &&
           value.type().qualifiedName() != "torch._C.Generator";
}

void startPathsAt(script::Interpreter& interpreter, const FilePath& folder) {
    // Only when it is another one, so that os.chdir holds for the cells that follow.
    if (auto& working = interpreter.state<script::WorkingFolder>(); !folder.empty() && *working.given != folder) {
        working.given.edit(working) = working.path.edit(working) = folder;
    }
}

CellRun::CellRun(Session& session, WorkspaceListener& listener, const std::string& source, const std::string& title)
    : session_(session), code_(readMagics(source)), program_(session.parse(code_.python, Origin::Console, title)) {
    for (const Text& notice : code_.notices) {
        listener.noticed(notice);
    }
    if (readsUnsetGlobal(*program_, "display")) {
        missingImport_ = "from IPython.display import display\n";
    }
}

std::string CellRun::run(const FilePath& folder) {
    script::Interpreter& interpreter = session_.interpreter();
    startPathsAt(interpreter, folder);
    if (!missingImport_.empty()) {
        interpreter.run(missingImport_);
    }
    const script::Temporarily redrawing(interpreter.runtime().redrawsLines, true);
    const Stopwatch whole;
    script::Value value;
    std::size_t next = 0;
    const auto endOfLine = [&](int line) {
        std::size_t end = next;
        while (end < program_->statementCount() && program_->statementLine(end) <= line) {
            ++end;
        }
        return end;
    };
    for (const CellCode::Timing& timing : code_.timings) {
        if (timing.line == 0 && !timing.repeats) {
            continue;
        }
        runStatements(next, endOfLine(timing.line - 1));
        next = endOfLine(timing.line - 1);
        const std::size_t end = timing.line == 0 ? program_->statementCount() : endOfLine(timing.line);
        const Stopwatch watch;
        value = runStatements(std::exchange(next, end), end);
        timing.repeats ? timeRepeatedly(timing) : interpreter.write(script::Stream::Output, timeTaken(watch));
    }
    if (next < program_->statementCount()) {
        value = runStatements(next, program_->statementCount());
    }
    if (!code_.timings.empty() && code_.timings[0].line == 0 && !code_.timings[0].repeats) {
        interpreter.write(script::Stream::Output, timeTaken(whole));
    }
    pyplot::showOpenFigures(interpreter);
    if (auto* figure = value.as<pyplot::FigureValue>(); figure && !endsWithSemicolon(code_.python)) {
        const script::Interpreter::Scope scope(interpreter);
        pyplot::OpenFigures::ofSession().show(*figure);
    }
    if (!isWorthShowing(value) || endsWithSemicolon(code_.python)) {
        return "";
    }
    // It is no variable, so showing a value makes no undo step, and a `_` of the learner's own comes first.
    program_->module().global("_").builtin = value;
    if (script::findOverride(value, "_repr_in_cell_")) { // a table, of which Jupyter shows more than a terminal
        const script::Interpreter::Scope scope(interpreter);
        return script::str(script::callMethod(value, "_repr_in_cell_"));
    }
    return script::repr(value);
}

script::Value CellRun::runStatements(std::size_t first, std::size_t last) {
    script::Value value;
    for (std::size_t index = first; index < last; ++index) {
        value = script::Value(); // so that a large result is not held while the next statement runs
        value = session_.interpreter().runStatement(*program_, index);
    }
    return value;
}

// As in IPython it runs inside a function, so what it assigns is not kept.
void CellRun::timeRepeatedly(const CellCode::Timing& timing) {
    constexpr double shortestRun = 0.2;
    constexpr const char* name = "_timed";
    script::Interpreter& interpreter = session_.interpreter();
    const std::string source = fmt::format("def {}(_loops):\n for _ in range(_loops):\n  {}\n  pass", name,
                                           replacedAll(timing.code, "\n", "\n  "));
    interpreter.run(*session_.parse(source, Origin::Console, "%timeit"));
    const script::Value timed = interpreter.global(name);
    interpreter.setGlobal(name, script::Value::absent());
    const auto secondsFor = [&](std::int64_t loops) {
        const Stopwatch watch;
        interpreter.call(timed, {loops});
        return watch.seconds();
    };

    std::int64_t loops = std::max<std::int64_t>(timing.loops, 1);
    while (timing.loops == 0 && secondsFor(loops) < shortestRun) {
        loops *= 10;
    }
    double sum = 0, sumOfSquares = 0;
    for (std::int64_t run = 0; run < timing.runs; ++run) {
        const double each = secondsFor(loops) / static_cast<double>(loops);
        sum += each;
        sumOfSquares += each * each;
    }
    const double mean = sum / static_cast<double>(timing.runs);
    const double deviation = std::sqrt(std::max(sumOfSquares / static_cast<double>(timing.runs) - mean * mean, 0.0));
    interpreter.write(script::Stream::Output,
                      fmt::format("{} ± {} per loop (mean ± std. dev. of {} run{}, {} loop{} each)\n",
                                  durationText(mean), durationText(deviation), timing.runs, timing.runs == 1 ? "" : "s",
                                  script::format(loops, ","), loops == 1 ? "" : "s"));
}

} // namespace td
