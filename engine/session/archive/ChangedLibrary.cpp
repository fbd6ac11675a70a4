#include "engine/script/host/LibraryChanges.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/objects/Descriptors.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/session/CodeRights.h"
#include "engine/session/archive/Records.h"

// What scripts have changed in TensorDesk's own modules and classes, which a file only names.
namespace td::archive {
namespace {

using script::Value;

// Absent once it has been deleted.
Value ownAttributeOf(const Value& owner, script::Name name) {
    if (const auto* type = owner.as<script::Type>()) {
        const script::Member* member = type->findOwn(name);
        return member ? Value(makeRef<script::Descriptor>(*member)) : Value::absent();
    }
    return owner.as<script::ScriptModule>()->valueOf(name);
}

} // namespace

void packLibraryChanges(Json& manifest, Packer& packer) {
    for (const auto& [owner, name] : script::LibraryChanges::current().all()) {
        if (const std::string ownerName = packer.publicNames.nameOf(owner); !ownerName.empty()) {
            manifest["library_changes"].push_back(
                {{"owner", packer.pack(owner)},
                 {"name", name.text()},
                 {"value", packer.pack(ownAttributeOf(owner, name), ownerName + '.' + name.text())}});
        }
    }
    for (const Value& module : packer.publicNames.nativeModules()) {
        // While output is redirected, sys.stdout is what only the running code can put back.
        if (const auto* native = module.as<script::Module>();
            !native->attributes().empty() && native->name() != "sys") {
            manifest["modules"].push_back(packer.pack(module, native->name()));
        }
    }
    const auto& loaded = script::Interpreter::current().runtime().modules;
    if (const auto os = loaded.find("os"); os != loaded.end()) {
        const Value environment = ownAttributeOf(os->second, "environ");
        if (environment.as<script::Dict>() && environment.as<script::Dict>()->size() > 0) {
            manifest["environ"] = {{"owner", packer.pack(os->second)}, {"value", packer.pack(environment, "environ")}};
        }
    }
}

// Names are looked up in the library as it was loaded, so all values are made before the first change.
void unpackLibraryChanges(const Json& manifest, Unpacker& unpacker) {
    std::vector<std::tuple<Value, script::Name, Value>> changes;
    if (manifest.contains("library_changes")) {
        for (const Json& row : listAt(manifest, "library_changes")) {
            changes.emplace_back(unpacker.unpack(row.at("owner")), textAt(row, "name"),
                                 unpacker.unpackOrAbsent(row.at("value")));
        }
    }
    if (manifest.contains("environ")) {
        // Bound directly, since it is data and no change to the library's code.
        auto& os = unpacker.unpackAs<script::ScriptModule>(manifest["environ"].at("owner"));
        script::Interpreter::current().runtime().bind(os.global("environ"),
                                                      unpacker.unpackAs<script::Dict>(manifest["environ"].at("value")));
    }
    unpacker.fillWaiting();
    CodeRights& rights = CodeRights::of(script::Interpreter::current());
    for (const auto& [owner, name, value] : changes) {
        if (owner.as<Placeholder>()) {
            continue;
        }
        const auto* type = owner.as<script::Type>();
        if (!(type ? type->isScriptClass() : owner.as<script::ScriptModule>() != nullptr) || name == "__slots__") {
            throw invalidPart(name.text());
        }
        value.isAbsent() ? owner.object()->deleteAttribute(name) : owner.object()->setAttribute(name, value);
        rights.hasMetOpenedCode |= unpacker.trust == FileTrust::Restricted;
        rights.openedCodeChangedLibrary = true;
    }
}

} // namespace td::archive
