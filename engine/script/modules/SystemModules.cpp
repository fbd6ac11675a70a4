#include "engine/base/Platform.h"
#include "engine/script/binding/Native.h"
#include "engine/script/host/Importing.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/run/Unwinding.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Errors.h"

#include <chrono>
#include <ctime>
#include <limits>
#include <thread>

// time, gc and sys.
namespace td::script {
namespace {

template <class Clock>
double secondsOn() {
    return std::chrono::duration<double>(Clock::now().time_since_epoch()).count();
}

template <class Clock>
Value nanosecondsOn(Call& /*c*/) {
    return std::chrono::nanoseconds(Clock::now().time_since_epoch()).count();
}

// In short naps, so that Pause and Stop still work.
Value sleepFor(Call& c) {
    constexpr double longestNap = 0.01;
    if (!(c.real(0) >= 0)) {
        throw valueError("the time to sleep must not be negative.");
    }
    const double end = secondsOn<std::chrono::steady_clock>() + c.real(0);
    for (double left = c.real(0); left > 0; left = end - secondsOn<std::chrono::steady_clock>()) {
        std::this_thread::sleep_for(std::chrono::duration<double>(std::min(left, longestNap)));
        c.interpreter().checkpoint();
    }
    return {};
}

// Seconds that local time is ahead of UTC at this moment.
Value offsetFromUtc(Call& c) {
    const auto moment = static_cast<std::time_t>(c.integer(0));
    const std::tm* known = std::localtime(&moment);
    if (!known) {
        throw valueError("this system cannot give the local time of that moment.");
    }
    const std::tm local = *known;
    const std::chrono::sys_days day = std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
    return std::chrono::seconds(day.time_since_epoch()).count() + local.tm_hour * 3600 + local.tm_min * 60 +
           local.tm_sec - moment;
}

// sys.stdout or sys.stderr.
class OutputStream final : public Object {
public:
    static const Type scriptType;

    explicit OutputStream(Stream stream) : Object(scriptType), stream(stream) {}

    const Stream stream;
};

const Type OutputStream::scriptType{
    "_io.TextIOWrapper", [](TypeBuilder& type) {
        type.method("write", "self, text, /", [](Call& c) -> Value {
            c.interpreter().write(c.self<OutputStream>().stream, c.text(1));
            return script::length(c[1]);
        });
        type.method("isatty", "self", [](Call& c) -> Value { return c.interpreter().runtime().redrawsLines; });
        type.property("encoding", [](Call&) -> Value { return "utf-8"; });
        type.method("flush", "self", [](Call& c) -> Value {
            c.interpreter().flush();
            return {};
        });
    }};

// sys.modules, which can only be looked into. The native modules always count as imported.
class ImportedModules final : public Object {
public:
    static const Type scriptType;

    ImportedModules() : Object(scriptType) {}

    static Value find(const std::string& name) {
        Runtime& runtime = Interpreter::current().runtime();
        const auto builtIn = runtime.modules.find(name);
        return builtIn != runtime.modules.end() ? builtIn->second : loadedOwnModule(runtime, name);
    }

    Value getItem(const Value& key) override {
        Value module = find(script::str(key));
        if (module.isAbsent()) {
            throw Error("KeyError", Text::verbatim(script::repr(key)));
        }
        return module;
    }
    std::optional<bool> contains(const Value& key) override { return !find(script::str(key)).isAbsent(); }
};

const Type ImportedModules::scriptType{"sys.modules", [](TypeBuilder& type) {
                                           type.method("get", "self, key, default=None, /", [](Call& c) {
                                               const Value module = ImportedModules::find(c.text(1));
                                               return module.isAbsent() ? c[2] : module;
                                           });
                                           type.lacks("items keys pop values");
                                       }};

Value leaveScript(Call& c) {
    raiseValue(c.has(0) ? call(builtinException("SystemExit"), {c[0]}) : call(builtinException("SystemExit")));
}

} // namespace

void defineTimeModule(ModuleBuilder& m) {
    m.function(
        "time", "", [](Call&) -> Value { return secondsOn<std::chrono::system_clock>(); }, "Seconds since 1970.");
    m.function(
        "perf_counter", "", [](Call&) -> Value { return secondsOn<std::chrono::steady_clock>(); },
        "Seconds on a clock for measuring how long something takes.");
    m.alias("monotonic", "perf_counter");
    m.function("time_ns", "", nanosecondsOn<std::chrono::system_clock>);
    m.function("perf_counter_ns", "", nanosecondsOn<std::chrono::steady_clock>);
    m.function("process_time", "", [](Call&) -> Value { return platform::processorSeconds(); });
    m.function("sleep", "seconds, /", sleepFor);
    m.misspelling("clock", "Use time.perf_counter.");
    m.function("_offset_from_utc", "seconds, /", offsetFromUtc);
    m.fromLibrary("_clock_time", "asctime ctime gmtime localtime mktime strftime strptime struct_time");
    m.lacks("altzone daylight timezone tzname tzset");
}

void defineGcModule(ModuleBuilder& m) {
    m.function(
        "collect", "generation=2", [](Call&) -> Value { return cycles::collectAll(); },
        "Frees objects that only refer to each other, which also happens by itself.");
    m.lacks("disable enable get_count get_objects get_referrers get_stats get_threshold isenabled set_threshold");
}

void defineSysModule(ModuleBuilder& m) {
    m.value("stdout", makeRef<OutputStream>(Stream::Output));
    m.value("stderr", makeRef<OutputStream>(Stream::Errors));
    m.value("maxsize", std::numeric_limits<std::int64_t>::max());
    m.value("version", "3.12 (the TensorDesk subset)");
    m.value("version_info", makeTuple({3, 12, 0, "final", 0}));
    m.property("path", [](Call&) { return searchPathOfCaller(Interpreter::current().runtime()); });
    m.value("argv", makeList({""}));
    m.value("modules", makeRef<ImportedModules>());
    m.value("platform", platform::pythonName());
    m.function("exit", "status=None, /", leaveScript, "Ends the script, by raising SystemExit.");
    m.function(
        "exc_info", "",
        [](Call& c) {
            const Value& handled = c.interpreter().runtime().handledException;
            return makeTuple({handled.isNone() ? Value() : Value(handled.type()), handled, Value()});
        },
        "The class of the exception that is being handled, the exception, and None.");
    m.lacks("executable float_info getrecursionlimit getsizeof setrecursionlimit stdin");
}

} // namespace td::script
