#include "engine/script/binding/Native.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Errors.h"

#include <chrono>
#include <ctime>
#include <limits>
#include <thread>

// time, os, gc and sys.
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

Value joinPaths(Call& c) {
    std::string path = c.text(0);
    for (const Value& value : c.rest()) {
        if (!value.as<Str>()) {
            throw typeError(Text("a path must be a string, not '{}'.", typeName(value)));
        }
        const std::string& part = value.as<Str>()->text();
        path = part.starts_with('/') ? part : path + (path.empty() || path.ends_with('/') ? "" : "/") + part;
    }
    return path;
}

std::string baseNameOf(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

std::string folderOf(const std::string& path) {
    const std::string head = path.substr(0, path.rfind('/') + 1);
    const std::size_t last = head.find_last_not_of('/');
    return last == std::string::npos ? head : head.substr(0, last + 1);
}

Value splitExtension(Call& c) {
    const std::string& path = c.text(0);
    const std::size_t dot = path.rfind('.');
    const bool hasExtension = dot != std::string::npos && path.find_first_not_of('.', path.rfind('/') + 1) < dot;
    return hasExtension ? makeTuple({path.substr(0, dot), path.substr(dot)}) : makeTuple({path, ""});
}

void definePathModule(ModuleBuilder& m) {
    m.value("sep", "/");
    m.function("join", "path, /, *paths", joinPaths);
    m.function("basename", "path", [](Call& c) -> Value { return baseNameOf(c.text(0)); });
    m.function("dirname", "path", [](Call& c) -> Value { return folderOf(c.text(0)); });
    m.function("split", "path",
               [](Call& c) -> Value { return makeTuple({folderOf(c.text(0)), baseNameOf(c.text(0))}); });
    m.function("splitext", "path", splitExtension);
    m.lacks("abspath exists expanduser getsize isabs isdir isfile normpath realpath relpath");
}

// sys.stdout or sys.stderr.
class OutputStream final : public Object {
public:
    static const Type scriptType;

    explicit OutputStream(Stream stream) : Object(scriptType), stream(stream) {}

    const Stream stream;
};

const Type OutputStream::scriptType{"_io.TextIOWrapper", [](TypeBuilder& type) {
                                        type.method("write", "self, text, /", [](Call& c) -> Value {
                                            c.interpreter().write(c.self<OutputStream>().stream, c.text(1));
                                            return script::length(c[1]);
                                        });
                                        type.method("flush", "self", [](Call& c) -> Value {
                                            c.interpreter().flush();
                                            return {};
                                        });
                                    }};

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
    m.function("process_time", "", [](Call&) -> Value { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; });
    m.function("sleep", "seconds, /", sleepFor);
    m.misspelling("clock", "Use time.perf_counter.");
    m.lacks("asctime ctime gmtime localtime mktime strftime strptime");
}

// The environment is the session's own: a script neither sees nor changes the real one.
void defineOsModule(ModuleBuilder& m) {
    const auto environment = makeRef<Dict>();
    m.value("environ", environment);
    m.function("getenv", "key, default=None", [environment](Call& c) {
        const Value* value = environment->find(c[0]);
        return value ? *value : c[1];
    });
    m.value("sep", "/");
    m.submodule("path", definePathModule);
    m.lacks("chdir cpu_count getcwd getpid listdir makedirs mkdir name popen remove rename rmdir system walk");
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
    m.value("path", Interpreter::current().runtime().searchPath);
    m.value("argv", makeList({""}));
    m.lacks("exc_info executable exit float_info getrecursionlimit getsizeof modules platform setrecursionlimit "
            "stdin");
}

} // namespace td::script
