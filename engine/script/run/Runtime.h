#pragma once

#include "engine/script/host/Interpreter.h"
#include "engine/script/run/ScriptModule.h"
#include "engine/script/values/objects/Dict.h"
#include "engine/script/values/objects/Sequence.h"

#include <map>

namespace td::script {

class Probe;
class Stager;
struct Frame;

struct Runtime {
    Runtime(Interpreter& interpreter, Host& host) : interpreter(interpreter), host(host) {}

    void bind(Global& global, Value value) {
        Global::Binding& binding = global.binding.edit(global);
        binding.order = binding.value.isAbsent() ? ++bindingsMade : binding.order;
        binding.value = std::move(value);
    }

    Interpreter& interpreter;
    Host& host;
    Ref<ScriptModule> main;
    std::uint64_t bindingsMade = 0;
    std::vector<Name> watchedNames;
    std::map<std::string, Value, std::less<>> modules; // the native ones at the top, and the library's that are loaded
    Ref<Dict> ownModules;                              // the learner's that are loaded, by name and origin
    Ref<List> searchPath;                              // sys.path
    std::vector<const Type*> nativeExceptions;
    Frame* frame = nullptr;   // the innermost call
    Value handledException;   // what a bare `raise` raises
    Stager* stager = nullptr; // while code is traced into a graph
    Probe* probe = nullptr;
    Probe* stepper = nullptr;
    bool insideHook = false;
    bool redrawsLines = false; // whether a carriage return in the output starts its line again
};

// Gives a variable another value for as long as it lives.
template <class T>
class Temporarily {
public:
    Temporarily(T& variable, T value) : variable_(variable), previous_(std::exchange(variable, std::move(value))) {}
    ~Temporarily() { variable_ = std::move(previous_); }
    Temporarily(const Temporarily&) = delete;
    Temporarily& operator=(const Temporarily&) = delete;

private:
    T& variable_;
    T previous_;
};

} // namespace td::script
