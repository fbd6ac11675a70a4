#include "engine/script/host/Interpreter.h"

#include "engine/base/ErrorWording.h"
#include "engine/base/Memory.h"
#include "engine/script/host/Importing.h"
#include "engine/script/host/LineObserver.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/modules/files/ByteStream.h"
#include "engine/script/run/Statements.h"
#include "engine/script/syntax/Parser.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/objects/Str.h"

#include <algorithm>

// What is made on first use (a Global, a module, a state) outlasts the statement that caused it. Making it while the
// Transaction is suspended keeps it from counting as that statement's creation, whose changes would go unrecorded.
namespace td::script {

Interpreter::Interpreter(Host& host) : host_(host), runtime_(std::make_unique<Runtime>(*this, host)) {
    const Transaction::Suspension apart;
    runtime_->main = makeRef<ScriptModule>(*runtime_, "__main__", ScriptModule::Kind::Own);
    runtime_->ownModules = makeRef<Dict>();
    runtime_->searchPath = makeRef<List>(Values{""});
    addStandardModules(*this);
}

Interpreter::~Interpreter() {
    const Scope current(*this);
    const Transaction::Suspension apart;
    try {
        // A native function's captures could hide a cycle through a module's variables.
        const auto forgetValues = [](const auto& modules) {
            for (const auto& [name, module] : modules) {
                if (auto* written = module.template as<ScriptModule>()) {
                    written->forgetValues();
                }
            }
        };
        runtime_->main->forgetValues();
        forgetValues(runtime_->ownModules->items());
        forgetValues(runtime_->modules);
        runtime_->main = nullptr;
        runtime_->ownModules = nullptr;
        runtime_->searchPath = nullptr;
        runtime_->modules.clear();
        cycles::collectAll();
        abandoned_.clear();
        while (!states_.empty()) {
            states_.pop_back();
        }
        cycles::collectAll();
    } catch (const std::exception&) {
        // With no memory left to walk them, cycles stay.
    }
}

void Interpreter::addModule(std::string name, ModuleDefinition definition) {
    const Transaction::Suspension apart;
    runtime_->modules[name] = makeRef<Module>(name, std::move(definition));
}

Value Interpreter::importModule(std::string_view name) {
    const Scope current(*this);
    return script::importModule(*runtime_, name);
}

void Interpreter::setScriptFile(const FilePath& file) {
    setGlobal("__file__", absolute(file).string());
    const std::string folder = absolute(file).parent_path().string();
    Values& folders = runtime_->searchPath->edit();
    std::erase_if(folders, [&](const Value& each) { return each.as<Str>() && each.as<Str>()->text() == folder; });
    folders.insert(folders.begin(), folder);
}

std::vector<std::string> Interpreter::moduleNames() const {
    std::vector<std::string> names;
    for (const auto& [name, module] : runtime_->modules) {
        if (!module.as<ScriptModule>()) {
            names.push_back(name);
        }
    }
    listLibraryModules("", names);
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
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
    const Transaction::Suspension apart;
    Ref<Counted> state = make();
    states_.resize(std::max(states_.size(), slot + 1));
    states_[slot] = std::move(state);
}

Ref<Program> Interpreter::parse(std::string_view source, std::string fileName, ScriptModule* module) {
    try {
        auto program =
            makeRef<Program>(std::string(source), std::move(fileName), module ? module : runtime_->main.get());
        Parser(*program).run();
        return program;
    } catch (const Error&) {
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
    // So that deleting a large cycle makes room for the next statement.
    if (!runtime_->frame && memory::inUse() > memory::limit() / 4) {
        cycles::collectIfCheap();
    }
    Frame frame(*runtime_, program.code().scopes.front(), nullptr);
    try {
        executeBody({statement}, frame);
        tidy();
    } catch (const Error&) {
        flushOpenFiles();
        throw;
    } catch (const Stopped&) {
        flushOpenFiles();
        throw;
    }
    statement->blamed(frame, flushOpenFiles);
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
    return runtime_->main->valueOf(name);
}

void Interpreter::setGlobal(Name name, Value value) {
    runtime_->bind(runtime_->main->global(name), std::move(value));
}

std::vector<std::pair<std::string, Value>> Interpreter::globals() const {
    return runtime_->main->bindings();
}

Module& Interpreter::builtins() {
    return *runtime_->modules.at("builtins").as<Module>();
}

void Interpreter::watch(const std::vector<std::string>& names) {
    const auto mark = [&](bool watched) {
        for (const Name name : runtime_->watchedNames) {
            runtime_->main->global(name).watched = watched;
            for (const auto& [key, module] : runtime_->ownModules->items()) {
                module.as<ScriptModule>()->global(name).watched = watched;
            }
        }
    };
    mark(false);
    runtime_->watchedNames.assign(names.begin(), names.end());
    mark(true);
}

std::vector<const Program*> Interpreter::runningPrograms() const {
    std::vector<const Program*> programs;
    for (const Frame* frame = runtime_->frame; frame; frame = frame->caller) {
        if (!frame->scope.program.isLibrary()) {
            programs.push_back(&frame->scope.program);
        }
    }
    return programs;
}

void Interpreter::tidy() {
    if (cycles::isDue) {
        cycles::collectSome();
    }
    for (const Value& generator : std::exchange(abandoned_, {})) {
        try {
            callMethod(generator, "close");
        } catch (const Error& error) { // Python, too, only reports it: no statement is to blame
            write(Stream::Errors, error.className + ": " + wordMessage(error) + "\n");
        }
    }
}

void Interpreter::attendHost() {
    if (!runtime_->insideHook && host_.attentionWanted_.exchange(false, std::memory_order_acquire)) {
        const Temporarily inHook(runtime_->insideHook, true);
        host_.attend();
    }
}

} // namespace td::script
