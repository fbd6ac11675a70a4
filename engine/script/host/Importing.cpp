#include "engine/script/host/Importing.h"

#include "engine/base/Platform.h"
#include "engine/script/host/AbsentImports.h"
#include "engine/script/host/Limits.h"
#include "engine/script/run/Node.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/objects/Sequence.h"
#include "engine/script/values/objects/Str.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>
#include <fstream>

namespace td::script {
namespace {

namespace fs = std::filesystem;

struct LibraryEntry {
    FilePath file; // empty for a folder without __init__.py
    bool isPackage = false;
};
using LibraryIndex = std::map<std::string, LibraryEntry, std::less<>>;

struct RestrictedSearchPath final : Counted {
    Value folders = makeList({""});
};

// By dotted name.
const LibraryIndex& libraryIndex() {
    static const LibraryIndex index = [] {
        LibraryIndex found;
        const FilePath root = platform::resourceFolder() / "library";
        std::error_code missing;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root, missing)) {
            if (FilePath(entry.path()).extension() != ".py") {
                continue;
            }
            std::string name;
            const FilePath parts = entry.path().lexically_relative(root).replace_extension();
            for (const FilePath part : parts) {
                if (!name.empty()) {
                    found[name].isPackage = true;
                }
                name += part == "__init__" ? "" : (name.empty() ? "" : ".") + part.string();
            }
            found[name].file = entry.path();
        }
        return found;
    }();
    return index;
}

// One byte more than a Program takes is enough for it to refuse the file.
std::string sourceIn(const FilePath& file, const std::string& shownName) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(file, failure);
    std::string source(failure ? 0 : std::min<std::uintmax_t>(size, Program::mostBytes + 1), '\0');
    if (failure || !std::ifstream(file, std::ios::binary).read(source.data(), std::ssize(source))) {
        throw Error("ImportError", Text("{} cannot be read.", shownName));
    }
    return source;
}

void runAsModule(Runtime& runtime, ScriptModule& module, const FilePath& file, const std::string& shownName) {
    module.setAttribute("__name__", module.name());
    if (!file.empty()) {
        const Ref<Program> program = runtime.interpreter.parse(sourceIn(file, shownName), shownName, &module);
        program->origin = module.origin;
        runtime.interpreter.run(*program);
    }
}

// Outside any undo step, since the module stays. No question is answered meanwhile, which could find it half loaded.
Value loadFromLibrary(Runtime& runtime, const std::string& name, const LibraryEntry& entry) {
    const Transaction::Suspension apart;
    const Temporarily unheard(runtime.insideHook, true);
    const auto module = makeRef<ScriptModule>(runtime, name, ScriptModule::Kind::Library);
    module->isPackage = entry.isPackage;
    runtime.modules[name] = module;
    try {
        runAsModule(runtime, *module, entry.file, name);
    } catch (...) {
        runtime.modules.erase(name);
        throw;
    }
    return module;
}

Value findBuiltIn(Runtime& runtime, const std::string& name) {
    if (const auto loaded = runtime.modules.find(name); loaded != runtime.modules.end()) {
        return loaded->second;
    }
    const auto entry = libraryIndex().find(name);
    return entry == libraryIndex().end() ? Value::absent() : loadFromLibrary(runtime, name, entry->second);
}

// Null unless one of the folders has the module. As in Python, a folder without __init__.py counts last.
Ref<ScriptModule> locateOwn(Runtime& runtime, const std::string& name, const std::vector<std::string>& folders) {
    const auto has = [&](const std::string& path, fs::file_type type) {
        std::error_code ignored;
        return fs::status(runtime.host.placeOfModule(path), ignored).type() == type;
    };
    const auto make = [&](std::string file, std::string folder) {
        const auto module = makeRef<ScriptModule>(runtime, name, ScriptModule::Kind::Own);
        module->isPackage = !folder.empty();
        module->file = std::move(file);
        module->folder = std::move(folder);
        module->origin = runtime.host.originOfImports();
        return module;
    };
    std::string bareFolder;
    for (const std::string& folder : folders) {
        const std::string stem = (folder.empty() ? "" : folder + "/") + name.substr(name.rfind('.') + 1);
        if (has(stem + "/__init__.py", fs::file_type::regular)) {
            return make(stem + "/__init__.py", stem);
        }
        if (has(stem + ".py", fs::file_type::regular)) {
            return make(stem + ".py", "");
        }
        if (bareFolder.empty() && has(stem, fs::file_type::directory)) {
            bareFolder = stem;
        }
    }
    return bareFolder.empty() ? nullptr : make("", bareFolder);
}

// Code with other rights gets another copy, so a lesson's `utils` never stands in for the learner's.
Value findOwn(Runtime& runtime, const std::string& name, const std::vector<std::string>& folders) {
    const Value key = makeTuple({name, runtime.host.originOfImports()});
    if (const Value* loaded = runtime.ownModules->find(key)) {
        return *loaded;
    }
    const Ref<ScriptModule> module = locateOwn(runtime, name, folders);
    if (!module) {
        return Value::absent();
    }
    runtime.ownModules->set(key, module);
    try {
        reloadModule(runtime, *module);
    } catch (...) {
        runtime.ownModules->erase(key);
        throw;
    }
    return module;
}

Error missingModule(const std::string& name, const std::vector<std::string>& offered) {
    Text hint = isWellKnownPackage(name) ? alternativeTo(name) : spellingHint(name, offered);
    if (hint.empty()) {
        std::string listed;
        for (const std::string& module : offered) {
            listed += module.starts_with('_') ? "" : (listed.empty() ? "" : ", ") + module;
        }
        hint =
            Text("If it is your own, put {}.py beside the script or in a folder of sys.path. These are built in: {}.",
                 name, listed);
    }
    return Error("ModuleNotFoundError", Text("the module {} is not supported in TensorDesk.", name)).withHint(hint);
}

std::vector<std::string> searchedFolders(Runtime& runtime) {
    std::vector<std::string> folders;
    for (const Value& list : {searchPathOfCaller(runtime), Value(runtime.searchPath)}) {
        for (const Value& folder : collect(list)) {
            folders.push_back(str(folder));
        }
    }
    return folders;
}

// As in Python, a learner's statistics.py hides the standard one. The library itself always gets its own.
bool isHiddenByOwnFile(Runtime& runtime, const std::string& name) {
    const auto entry = libraryIndex().find(name);
    if (entry == libraryIndex().end() || entry->second.isPackage || name.starts_with('_') || !runtime.frame ||
        runtime.frame->scope.program.isLibrary()) {
        return false;
    }
    const Ref<ScriptModule> own = locateOwn(runtime, name, searchedFolders(runtime));
    return own && !own->file.empty();
}

Value importTopModule(Runtime& runtime, const std::string& name, IfLacking ifLacking) {
    Value module = name == "__main__"                 ? runtime.main
                   : isHiddenByOwnFile(runtime, name) ? Value::absent()
                                                      : findBuiltIn(runtime, name);
    if (module.isAbsent()) {
        module = findOwn(runtime, name, searchedFolders(runtime));
    }
    if (!module.isAbsent()) {
        return module;
    }
    if (ifLacking == IfLacking::StandIn && isWellKnownPackage(name)) {
        return makeAbsentImport(name);
    }
    throw missingModule(name, runtime.interpreter.moduleNames());
}

// For a name that `parent` does not have. Only a real one, which it lists as lacking, can get a stand-in.
Value standInOrThrow(const Value& parent, Name name, IfLacking ifLacking, const char* errorClass) {
    Error error = missingAttribute(parent, name);
    if (ifLacking == IfLacking::StandIn && error.className == "NotImplementedError") {
        return makeAbsentImport(parent.as<Module>()->name() + "." + name.text());
    }
    error.className = errorClass;
    throw error;
}

// Absent unless `parent` is a learner's package with such a module.
Value ownSubmodule(Runtime& runtime, const Value& parent, Name name) {
    auto* package = parent.as<ScriptModule>();
    if (!package || package->folder.empty()) {
        return Value::absent();
    }
    const std::string dotted = package->name() + "." + name.text();
    const bool isNew = !runtime.ownModules->find(makeTuple({dotted, runtime.host.originOfImports()}));
    Value module = findOwn(runtime, dotted, {package->folder});
    if (isNew && !module.isAbsent()) {
        package->setAttribute(name, module);
    }
    return module;
}

} // namespace

Value importModule(Runtime& runtime, std::string_view name, IfLacking ifLacking) {
    requireStack();
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos) {
        return importTopModule(runtime, std::string(name), ifLacking);
    }
    const Value parent = importModule(runtime, name.substr(0, dot), ifLacking);
    if (isAbsentImport(parent)) {
        return makeAbsentImport(std::string(name));
    }
    const Name last = name.substr(dot + 1);
    Value module = ownSubmodule(runtime, parent, last);
    module = module.isAbsent() ? findAttribute(parent, last) : module;
    if (module.as<Module>()) {
        return module;
    }
    // A package may give a module's name to a function of that module.
    if (Value hidden = librarySubmodule(*parent.as<Module>(), last); !hidden.isAbsent()) {
        return hidden;
    }
    if (module.isAbsent()) {
        return standInOrThrow(parent, last, ifLacking, "ModuleNotFoundError");
    }
    throw Error("ModuleNotFoundError", Text("{} is not a module.", name))
        .withHint(Text("Write: from {} import {}", name.substr(0, dot), last.text()));
}

Value searchPathOfCaller(Runtime& runtime) {
    return runtime.host.originOfImports().empty() ? Value(runtime.searchPath)
                                                  : runtime.interpreter.state<RestrictedSearchPath>().folders;
}

Value loadedOwnModule(Runtime& runtime, const std::string& name) {
    const Value* loaded = runtime.ownModules->find(makeTuple({name, runtime.host.originOfImports()}));
    return name == "__main__" ? runtime.main : loaded ? *loaded : Value::absent();
}

Value importMember(const Value& module, Name name, IfLacking ifLacking) {
    Value member = findAttribute(module, name);
    member = member.isAbsent() ? ownSubmodule(Interpreter::current().runtime(), module, name) : member;
    return member.isAbsent() ? standInOrThrow(module, name, ifLacking, "ImportError") : member;
}

std::string absoluteName(const std::string& name, const ScriptModule& importer) {
    const std::size_t dots = std::min(name.find_first_not_of('.'), name.size());
    if (dots == 0) {
        return name;
    }
    std::string package = importer.name();
    for (std::size_t up = importer.isPackage ? 1 : 0; up < dots; ++up) {
        const std::size_t dot = package.rfind('.');
        if (dot == std::string::npos) {
            throw Error("ImportError", Text("from {} import needs a package around {}.", name, importer.name()))
                .withHint("For a file in the same folder, leave the dots out.");
        }
        package.resize(dot);
    }
    return dots == name.size() ? package : package + "." + name.substr(dots);
}

void reloadModule(Runtime& runtime, ScriptModule& module) {
    const FilePath place = module.file.empty() ? FilePath() : runtime.host.placeOfModule(module.file);
    if (!module.file.empty()) {
        if (place.empty()) {
            throw Error("ImportError", Text("{} cannot be read.", module.file));
        }
        module.setAttribute("__file__", module.file);
    }
    runAsModule(runtime, module, place, module.file);
}

Value librarySubmodule(const Module& parent, Name name) {
    const auto* scripted = Value(parent).as<ScriptModule>();
    // A folder of the library may only lead through a native module, as torch/nn does.
    const Member* native = Value(parent).as<Module>()->members().find(name);
    return (scripted && scripted->kind() == ScriptModule::Kind::Own) ||
                   (native && native->kind == Member::Kind::Submodule)
               ? Value::absent()
               : findBuiltIn(Interpreter::current().runtime(), parent.name() + "." + name.text());
}

std::string librarySource(const std::string& name) {
    const auto entry = libraryIndex().find(name);
    return entry == libraryIndex().end() || entry->second.file.empty() ? "" : sourceIn(entry->second.file, name);
}

void listLibraryModules(const std::string& parent, std::vector<std::string>& names) {
    const std::string prefix = parent.empty() ? "" : parent + ".";
    for (const auto& [name, entry] : libraryIndex()) {
        if (name.starts_with(prefix) && name.find('.', prefix.size()) == std::string::npos) {
            names.push_back(name.substr(prefix.size()));
        }
    }
}

} // namespace td::script
