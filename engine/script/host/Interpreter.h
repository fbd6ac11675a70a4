#pragma once

#include "engine/base/Stop.h"
#include "engine/script/binding/Module.h"
#include "engine/script/host/Host.h"
#include "engine/script/host/Program.h"
#include "engine/script/values/Cycles.h"

namespace td::script {

struct Runtime;

// One session of the script language: its globals, modules and the state that they keep. Use it on one thread at a
// time. Failures are td::Error, with the trace filled in. Changes are recorded in the current td::Transaction, if any.
class Interpreter {
public:
    explicit Interpreter(Host& host);
    ~Interpreter();
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;

    // Makes an Interpreter the current one on this thread. Its own functions do so; a host needs one only around
    // direct uses of Protocols.h, such as repr(value).
    class Scope {
    public:
        explicit Scope(Interpreter& interpreter) : previous_(std::exchange(current_, &interpreter)) {}
        ~Scope() { current_ = previous_; }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        Interpreter* previous_;
    };
    static Interpreter& current() { return *current_; }
    static bool hasCurrent() { return current_ != nullptr; }

    // Offers a top-level module to `import`.
    void addModule(std::string name, ModuleDefinition definition);
    // By dotted name: a native module, one of the library, or one that the Host lets it find along sys.path.
    Value importModule(std::string_view name);
    // Sets __file__, and puts its folder first in sys.path.
    void setScriptFile(const FilePath& file);
    // The top-level modules on offer, sorted.
    std::vector<std::string> moduleNames() const;
    // Lets `except` match an Error whose className is the last part of this type's name.
    void addException(const Type& type);

    // The session's one T, made at first use. T is Counted, and keeps what scripts can change in Journaled members.
    template <class T>
    T& state() {
        static const std::size_t slot = newStateSlot();
        if (slot >= states_.size() || !states_[slot]) [[unlikely]] {
            makeState(slot, []() -> Ref<Counted> { return makeRef<T>(); });
        }
        return static_cast<T&>(*states_[slot]);
    }

    // Throws a SyntaxError, or a NotImplementedError for a feature that we lack, before anything has run.
    // It is for __main__, unless another module is given.
    Ref<Program> parse(std::string_view source, std::string fileName, ScriptModule* module = nullptr);
    // These return the value of the (last) statement if it is an expression, and otherwise None.
    Value run(const Program& program);
    Value runStatement(const Program& program, std::size_t index);
    Value run(std::string_view source, std::string fileName = "<script>");
    Value call(const Value& function, std::initializer_list<Value> positional = {});

    // Of __main__. Absent if there is none. Built-in names are not globals.
    Value global(Name name) const;
    // An absent value deletes it.
    void setGlobal(Name name, Value value);
    // In the order in which they came to be.
    std::vector<std::pair<std::string, Value>> globals() const;
    Module& builtins();

    // Replaces the names whose assignments, in any function, are reported to the Host.
    void watch(const std::vector<std::string>& names);

    // The Program of each call in progress, innermost first. It passes over library code.
    std::vector<const Program*> runningPrograms() const;

    void write(Stream stream, std::string_view text) { host_.write(stream, text); }
    void flush() { host_.flush(); }

    // Lets the host stop, pause or look in. A native loop that runs long without running script code may call it.
    void checkpoint() {
        if (host_.attentionWanted_.load(std::memory_order_relaxed)) [[unlikely]] {
            attendHost();
        }
        throwIfStopped();
        if (cycles::isDue || !abandoned_.empty()) [[unlikely]] {
            tidy();
        }
    }
    // Calls `generator.close()` before the next statement, since a destructor cannot run script code.
    void closeSoon(Value generator) { abandoned_.push_back(std::move(generator)); }

    // The interpreter's insides, for engine/script alone.
    Runtime& runtime() const { return *runtime_; }

private:
    static std::size_t newStateSlot();
    void makeState(std::size_t slot, Ref<Counted> (*make)());
    void attendHost();
    void tidy();

    static inline constinit thread_local Interpreter* current_ = nullptr;
    Host& host_;
    std::vector<Ref<Counted>> states_;
    std::vector<Value> abandoned_;
    std::unique_ptr<Runtime> runtime_;
};

} // namespace td::script
