#include "engine/script/host/Interpreter.h"

#include "engine/script/host/Limits.h"
#include "engine/script/host/LineObserver.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/run/Statements.h"
#include "engine/script/syntax/Parser.h"
#include "engine/script/syntax/csharp/Recognition.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>
#include <unordered_set>

// What is made on first use (a Global, a module, a state) outlasts the statement that caused it. Making it inside a
// Transaction of its own keeps it from counting as that statement's creation, whose changes would go unrecorded.
namespace td::script {
namespace {

void breakCyclesFrom(Values pending) {
    Values visited;
    std::unordered_set<const Object*> seen;
    while (!pending.empty()) {
        const Value value = std::move(pending.back());
        pending.pop_back();
        Object* object = value.object();
        if (object && !object->isPermanent() && seen.insert(object).second) {
            Values released;
            object->releaseContents(released);
            if (released.empty()) {
                seen.erase(object);
                continue;
            }
            visited.push_back(value);
            std::ranges::copy_if(released, std::back_inserter(pending), &Value::isObject);
        }
    }
}

Error missingModule(std::string_view name, const std::vector<std::string>& offered) {
    Text hint = spellingHint(name, offered);
    if (hint.empty()) {
        std::string listed;
        for (const std::string& module : offered) {
            listed += module.starts_with('_') ? "" : (listed.empty() ? "" : ", ") + module;
        }
        hint = Text("These can be imported: {}.", listed);
    }
    return Error("ModuleNotFoundError", Text("the module {} is not supported in TensorDesk.", name)).withHint(hint);
}

} // namespace

Global& Runtime::global(Name name) {
    Ref<Global>& global = globals[name];
    if (!global) {
        const Transaction apart;
        global = makeRef<Global>(name);
    }
    return *global;
}

Interpreter::Interpreter(Host& host) : host_(host), runtime_(std::make_unique<Runtime>(*this, host)) {
    addStandardModules(*this);
}

Interpreter::~Interpreter() {
    const Scope current(*this);
    try {
        Values roots;
        for (const auto& [name, global] : runtime_->globals) {
            roots.push_back(std::exchange(global->binding.edit(*global), {}).value);
        }
        for (const auto& [name, module] : runtime_->modules) {
            roots.push_back(module);
        }
        breakCyclesFrom(std::move(roots));
    } catch (const std::exception&) {
        // With no memory left to walk them, cycles stay.
    }
}

void Interpreter::addModule(std::string name, ModuleDefinition definition) {
    const Transaction apart;
    runtime_->modules[name] = makeRef<Module>(name, std::move(definition));
}

Value Interpreter::importModule(std::string_view name) {
    const Scope current(*this);
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos) {
        const auto found = runtime_->modules.find(name);
        if (found == runtime_->modules.end()) {
            throw missingModule(name, moduleNames());
        }
        return found->second;
    }
    requireStack();
    const Value parent = importModule(name.substr(0, dot));
    Value module = findAttribute(parent, name.substr(dot + 1));
    if (!module.as<Module>()) {
        Error error = module.isAbsent()
                          ? missingAttribute(parent, name.substr(dot + 1))
                          : Error("", Text("{} is not a module.", name))
                                .withHint(Text("Write: from {} import {}", name.substr(0, dot), name.substr(dot + 1)));
        error.className = "ModuleNotFoundError";
        throw error;
    }
    return module;
}

std::vector<std::string> Interpreter::moduleNames() const {
    std::vector<std::string> names;
    for (const auto& entry : runtime_->modules) {
        names.push_back(entry.first);
    }
    return names;
}

void Interpreter::addException(const Type& type) {
    runtime_->nativeExceptions.push_back(&type);
}

std::size_t Interpreter::newStateSlot() {
    static std::atomic<std::size_t> slotsGiven = 0;
    return slotsGiven++;
}

void Interpreter::makeState(std::size_t slot, Ref<Counted> (*make)()) {
    const Scope current(*this);
    const Transaction apart;
    Ref<Counted> state = make();
    states_.resize(std::max(states_.size(), slot + 1));
    states_[slot] = std::move(state);
}

Ref<Program> Interpreter::parse(std::string_view source, std::string fileName) {
    try {
        auto program = makeRef<Program>(std::string(source), std::move(fileName));
        Parser(*program, *runtime_).run();
        return program;
    } catch (Error& error) {
        explainUnparsedCSharp(error, source);
        throw;
    } catch (const std::exception& failure) {
        rethrowAsError(failure);
    }
}

Value Interpreter::run(const Program& program) {
    Value last;
    for (std::size_t index = 0; index < program.statementCount(); ++index) {
        last = Value(); // so that a large result is not held while the next statement runs
        last = runStatement(program, index);
    }
    return last;
}

Value Interpreter::runStatement(const Program& program, std::size_t index) {
    const Scope current(*this);
    Statement* statement = program.code().statements.at(index);
    Frame frame(*runtime_, program.code().scopes.front(), nullptr);
    try {
        executeBody({statement}, frame);
    } catch (Error& error) {
        explainCSharpName(error);
        throw;
    }
    return isBareExpression(*statement) ? std::move(frame.result) : Value();
}

Value Interpreter::run(std::string_view source, std::string fileName) {
    return run(*parse(source, std::move(fileName)));
}

Value Interpreter::call(const Value& function, std::initializer_list<Value> positional) {
    const Scope current(*this);
    try {
        return script::call(function, positional);
    } catch (const std::exception& failure) {
        rethrowAsError(failure);
    }
}

Value Interpreter::global(Name name) const {
    const auto found = runtime_->globals.find(name);
    return found == runtime_->globals.end() ? Value::absent() : found->second->binding->value;
}

void Interpreter::setGlobal(Name name, Value value) {
    runtime_->bind(runtime_->global(name), std::move(value));
}

std::vector<std::pair<std::string, Value>> Interpreter::globals() const {
    std::map<std::uint64_t, const Global*> inOrder;
    for (const auto& [name, global] : runtime_->globals) {
        if (!global->binding->value.isAbsent()) {
            inOrder.emplace(global->binding->order, global.get());
        }
    }
    std::vector<std::pair<std::string, Value>> bindings;
    bindings.reserve(inOrder.size());
    for (const auto& [order, global] : inOrder) {
        bindings.emplace_back(global->name.text(), global->binding->value);
    }
    return bindings;
}

Module& Interpreter::builtins() {
    return *runtime_->modules.at("builtins").as<Module>();
}

void Interpreter::watch(const std::vector<std::string>& names) {
    for (const auto& [name, global] : runtime_->globals) {
        global->watched = false;
    }
    for (const std::string& name : names) {
        runtime_->global(name).watched = true;
    }
}

std::vector<const Program*> Interpreter::runningPrograms() const {
    std::vector<const Program*> programs;
    for (const Frame* frame = runtime_->frame; frame; frame = frame->caller) {
        programs.push_back(&frame->scope.program);
    }
    return programs;
}

int Interpreter::runningLine() const {
    for (const Frame* frame = runtime_->frame; frame; frame = frame->caller) {
        if (frame->statement) {
            return lineOf(frame->scope.program, frame->statement->span.begin);
        }
    }
    return 0;
}

void Interpreter::attendHost() {
    if (!runtime_->insideHook && host_.attentionWanted_.exchange(false, std::memory_order_acquire)) {
        const Temporarily inHook(runtime_->insideHook, true);
        host_.attend();
    }
}

} // namespace td::script
