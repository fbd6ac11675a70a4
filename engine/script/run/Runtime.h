#pragma once

#include "engine/script/host/Interpreter.h"

#include <map>

namespace td::script {

struct Frame;

// A name at the top level. There is one for every name that any source has used, so code can point straight at it.
class Global final : public Counted {
public:
    struct Binding {
        Value value = Value::absent();
        std::uint64_t order = 0; // of coming to be
    };

    explicit Global(Name name) : name(name) {}

    const Name name;
    Journaled<Binding> binding;
    Value builtin = Value::absent(); // once looked up
    bool watched = false;            // for locals of this name too
};

struct Runtime {
    Runtime(Interpreter& interpreter, Host& host) : interpreter(interpreter), host(host) {}

    Global& global(Name name);
    void bind(Global& global, Value value) {
        Global::Binding& binding = global.binding.edit(global);
        binding.order = binding.value.isAbsent() ? ++bindingsMade : binding.order;
        binding.value = std::move(value);
    }

    Interpreter& interpreter;
    Host& host;
    std::unordered_map<Name, Ref<Global>, Name::Hash> globals;
    std::uint64_t bindingsMade = 0;
    std::map<std::string, Value, std::less<>> modules;
    std::vector<const Type*> nativeExceptions;
    Frame* frame = nullptr; // the innermost call
    Value handledException; // what a bare `raise` raises
    bool insideHook = false;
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
