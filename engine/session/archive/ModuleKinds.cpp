#include "engine/io/Gzip.h"
#include "engine/script/binding/Native.h"
#include "engine/script/host/Importing.h"
#include "engine/script/modules/files/Paths.h"
#include "engine/script/run/ScriptModule.h"
#include "engine/script/run/StoredCode.h"
#include "engine/session/CodeRights.h"
#include "engine/session/archive/Kinds.h"
#include "engine/session/archive/Records.h"

// Where code comes from: TensorDesk's own names, the learner's modules, and source, which is parsed and never run.
namespace td::archive {
namespace {

using script::ScriptModule;
using script::Value;

script::Runtime& currentRuntime() {
    return script::Interpreter::current().runtime();
}

CodeRights& currentRights() {
    return CodeRights::of(script::Interpreter::current());
}

Json withOrigin(Json row, const std::string& mark, const Packer& packer) {
    row["origin"] = wordOf(currentRights().originOf(mark));
    if (packer.isAutosave) {
        row["lesson_folder"] = CodeRights::lessonFolderOf(mark);
    }
    return row;
}

std::string unpackedMark(const Json& row, FileTrust trust) {
    return currentRights().markFor(originCalled(textAt(row, "origin"), trust),
                                   trust == FileTrust::AsStored ? row.value("lesson_folder", "") : "");
}

// A native module keeps what a script has assigned to it.
Json packPublicName(const Value& value, Packer& packer) {
    const std::string name = packer.publicNames.nameOf(value);
    return name.empty() ? Json()
                        : withAttributes({{"name", name}}, value.as<script::Module>() ? value : Value(), packer);
}

Value unpackPublicName(const Json& row, Unpacker& unpacker) {
    Value value = valueCalled(textAt(row, "name"));
    currentRights().hasMetOpenedCode |= unpacker.trust == FileTrust::Restricted && script::isCallable(value);
    return value;
}

void fillPublicName(const Value& object, const Json& row, Unpacker& unpacker) {
    fillAttributes(object.as<script::Module>() ? object : Value(), row, unpacker);
}

Json packOwnModule(const Value& value, Packer& packer) {
    const auto* module = value.as<ScriptModule>();
    if (!module) {
        return {};
    }
    Json row = {{"name", module->name()}};
    if (module == currentRuntime().main.get()) {
        return row;
    }
    row.update({{"file", module->file}, {"folder", module->folder}, {"variables", Json::array()}});
    for (const auto& [name, held] : module->bindings()) {
        row["variables"].push_back({{"name", name}, {"value", packer.pack(held, name)}});
    }
    return withOrigin(std::move(row), module->origin, packer);
}

// Only code of its own origin finds it by `import`, so it never stands in for a file of the learner's.
Value unpackOwnModule(const Json& row, Unpacker& unpacker) {
    if (textAt(row, "name") == "__main__") {
        return currentRuntime().main;
    }
    const auto module = makeRef<ScriptModule>(currentRuntime(), textAt(row, "name"), ScriptModule::Kind::Own);
    module->file = textAt(row, "file");
    module->folder = textAt(row, "folder");
    module->isPackage = !module->folder.empty();
    module->origin = unpackedMark(row, unpacker.trust);
    currentRuntime().ownModules->set(script::makeTuple({module->name(), module->origin}), module);
    return module;
}

void fillOwnModule(const Value& module, const Json& row, Unpacker& unpacker) {
    if (!module.is(currentRuntime().main)) {
        for (const Json& entry : listAt(row, "variables")) {
            module.object()->setAttribute(textAt(entry, "name"), unpacker.unpack(entry.at("value")));
        }
    }
}

Json packProgram(const Value& value, Packer& packer) {
    const auto* code = dynamic_cast<const script::Program*>(value.object());
    if (!code) {
        return {};
    }
    const script::Program& program = *code;
    Json row = {{"module", packer.pack(program.module())}};
    if (program.isLibrary()) {
        row["crc32"] = io::checksumOf(program.source());
        return row;
    }
    row.update({{"title", program.fileName()}, {"source", packedBytes(program.source())}});
    return withOrigin(std::move(row), program.origin, packer);
}

// Library code has the rights of its caller, so its source never comes from the file.
Value unpackProgram(const Json& row, Unpacker& unpacker) {
    script::Interpreter& interpreter = script::Interpreter::current();
    auto& module = unpacker.unpackAs<ScriptModule>(row.at("module"));
    if (module.kind() == ScriptModule::Kind::Library) {
        const Ref<script::Program> program =
            interpreter.parse(script::librarySource(module.name()), module.name(), &module);
        currentRights().hasMetOpenedCode |= unpacker.trust == FileTrust::Restricted;
        program->code().isRewritten = row.at("crc32") != io::checksumOf(program->source());
        return program;
    }
    const Ref<script::Program> program =
        interpreter.parse(unpackedBytes(row.at("source")), textAt(row, "title"), &module);
    program->origin = unpackedMark(row, unpacker.trust);
    if (currentRights().originOf(program->origin) == Origin::OpenedFile) {
        unpacker.untrustedSources.push_back(program->source());
    }
    return program;
}

} // namespace

std::span<const Kind> moduleKinds() {
    static constexpr Kind kinds[] = {
        {"name", packPublicName, unpackPublicName, fillPublicName},
        {"module", packOwnModule, unpackOwnModule, fillOwnModule},
        {"program", packProgram, unpackProgram},
    };
    return kinds;
}

void loadNamedLibraries(const Json& manifest) {
    std::set<std::string> names;
    for (const Json& row : listAt(manifest, "objects")) {
        if (row.at("kind") == "name" || (row.at("kind") == "object" && row.at("class").is_string())) {
            names.insert(textAt(row, row.at("kind") == "name" ? "name" : "class"));
        }
    }
    for (const std::string& name : names) {
        try {
            valueCalled(name);
        } catch (const Irrecoverable&) {
            continue; // it is reported where it is needed
        }
    }
}

void adoptTrustedModules(script::Interpreter& interpreter) {
    const script::Interpreter::Scope scope(interpreter);
    script::Dict& loaded = *interpreter.runtime().ownModules;
    script::Values modules;
    for (const auto& [key, module] : loaded.items()) {
        modules.push_back(module);
    }
    for (const Value& each : modules) {
        const auto& module = *each.as<ScriptModule>();
        const Value key = script::makeTuple({module.name(), std::string()});
        if (currentRights().originOf(module.origin) == Origin::Console && !loaded.find(key)) {
            loaded.set(key, each);
        }
    }
}

void packImports(Json& manifest, Packer& packer) {
    manifest["modules"] = Json::array();
    for (const auto& [key, module] : currentRuntime().ownModules->items()) {
        manifest["modules"].push_back(packer.pack(module, module.as<ScriptModule>()->name()));
    }
    if (packer.isAutosave) {
        manifest["search_path"] = packer.packAll(currentRuntime().searchPath->items());
        const auto& working = script::Interpreter::current().state<script::WorkingFolder>();
        manifest["working_folder"] = working.path->string();
        manifest["given_folder"] = working.given->string();
    }
}

void unpackImports(const Json& manifest, Unpacker& unpacker) {
    if (manifest.contains("modules")) {
        unpacker.unpackAll(manifest, "modules");
    }
    if (manifest.contains("search_path") && unpacker.trust == FileTrust::AsStored) {
        currentRuntime().searchPath->edit() = unpacker.unpackAll(manifest, "search_path");
        auto& working = script::Interpreter::current().state<script::WorkingFolder>();
        working.path.edit(working) = manifest.value("working_folder", "");
        working.given.edit(working) = manifest.value("given_folder", "");
    }
}

} // namespace td::archive
