#include "engine/script/binding/Native.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/objects/Set.h"
#include "engine/script/values/objects/Subclassed.h"
#include "engine/session/StoredHashes.h"
#include "engine/session/archive/Kinds.h"
#include "engine/session/archive/Packer.h"
#include "engine/session/archive/Unpacker.h"

#include <algorithm>

// Lists, tuples, dicts and sets, and the objects of a script's classes that derive from them.
namespace td::archive {
namespace {

using script::Value;

Value callCollections(const char* name, std::initializer_list<Value> arguments) {
    return script::callMethod(script::Interpreter::current().importModule("collections"), name, arguments);
}

Json packList(const Value& value, Packer& packer) {
    const auto* list = value.as<script::List>();
    return list ? Json{{"items", packer.packAll(list->items())}} : Json();
}

void fillList(const Value& list, const Json& row, Unpacker& unpacker) {
    list.as<script::List>()->edit() = unpacker.unpackAll(row, "items");
}

Json packTuple(const Value& value, Packer& packer) {
    const bool isPlain = &value.type() == &script::Tuple::scriptType;
    return isPlain ? Json{{"items", packer.packAll(value.as<script::Tuple>()->items())}} : Json();
}

// Null unless namedtuple() has made the type.
Json designOf(const script::Type* type, Packer& packer) {
    if (!type || type->isScriptClass() || type->base() != &script::Tuple::scriptType ||
        !type->qualifiedName().starts_with("__main__.")) {
        return {};
    }
    return {{"name", type->name()}, {"fields", packer.packAll(script::collect(script::getAttribute(type, "_fields")))}};
}

Json packNamedTuple(const Value& value, Packer& packer) {
    Json row = designOf(&value.type(), packer);
    if (!row.is_null()) {
        row["items"] = packer.packAll(value.as<script::Tuple>()->items());
    }
    return row;
}

Value unpackDesign(const Json& row, Unpacker& unpacker) {
    return callCollections("namedtuple", {textAt(row, "name"), script::makeList(unpacker.unpackAll(row, "fields"))});
}

Value unpackNamedTuple(const Json& row, Unpacker& unpacker) {
    const script::Values items = unpacker.unpackAll(row, "items");
    return script::call(unpackDesign(row, unpacker), script::Arguments{items});
}

bool hasScriptedHash(const Value& key) {
    const auto* tuple = key.as<script::Tuple>();
    const auto* set = key.as<script::Set>();
    return script::findOverride(key, "__hash__") || (tuple && std::ranges::any_of(tuple->items(), hasScriptedHash)) ||
           (set && std::ranges::any_of(set->table().slots(), hasScriptedHash, &script::SetTable::Slot::key));
}

// A script's __hash__ must not run on opening, so what it gave is stored, by the key's position.
void addKey(Json& row, const char* list, const Value& key, std::size_t hash, Packer& packer) {
    if (hasScriptedHash(key)) {
        row["hashes"][std::to_string(row[list].size())] = static_cast<std::int64_t>(hash);
    }
    row[list].push_back(packer.pack(key));
}

std::size_t hashOfKey(const Json& row, std::size_t position, const Value& key) {
    const bool isStored = row.contains("hashes") && row["hashes"].contains(std::to_string(position));
    return isStored ? integerOf(row["hashes"][std::to_string(position)]) : script::hash(key);
}

void noteStoredHashes(const Value& container, const Json& row) {
    if (row.contains("hashes")) {
        script::Interpreter::current().state<StoredHashes>().containers.push_back(container);
    }
}

// A defaultdict's own, whatever a script's class makes of the name.
const script::Member* factoryPropertyOf(const Value& dict) {
    return (script::isScripted(dict) ? *dict.type().base() : dict.type()).find("default_factory");
}

Json packDict(const Value& value, Packer& packer) {
    const auto* dict = value.as<script::Dict>();
    if (!dict || dict->recipe().maker) {
        return {};
    }
    Json row = {{"class", value.type().name()}, {"keys", Json::array()}, {"values", Json::array()}};
    if (const script::Member* factory = factoryPropertyOf(value)) {
        row["factory"] = packer.pack(script::call(factory->value, {value}));
    }
    for (const script::HashTable::Entry& entry : dict->table().entries()) {
        if (!entry.key.isAbsent()) {
            addKey(row, "keys", entry.key, entry.hash, packer);
            row["values"].push_back(packer.pack(entry.value));
        }
    }
    return row;
}

Value unpackDict(const Json& row, Unpacker& /*unpacker*/) {
    const std::string& name = textAt(row, "class");
    return name == "defaultdict" || name == "OrderedDict" || name == "Counter" ? callCollections(name.c_str(), {})
                                                                               : makeRef<script::Dict>();
}

void fillDict(const Value& dict, const Json& row, Unpacker& unpacker) {
    const script::Values keys = unpacker.unpackAll(row, "keys");
    const script::Values values = unpacker.unpackAll(row, "values");
    if (keys.size() != values.size()) {
        throw invalidPart("keys");
    }
    script::HashTable table;
    for (std::size_t each = 0; each < keys.size(); ++each) {
        table.append({keys[each], values[each], hashOfKey(row, each, keys[each])});
    }
    dict.as<script::Dict>()->replaceTable(std::move(table));
    noteStoredHashes(dict, row);
    if (const script::Member* factory = factoryPropertyOf(dict)) {
        script::call(factory->setter, {dict, unpacker.unpack(row.at("factory"))});
    }
}

Json packSet(const Value& value, Packer& packer) {
    const auto* set = value.as<script::Set>();
    if (!set) {
        return {};
    }
    Json row = {{"frozen", set->isA(script::Set::frozenType)}, {"items", Json::array()}};
    for (const script::SetTable::Slot& slot : set->table().slots()) {
        if (!slot.key.isAbsent()) {
            addKey(row, "items", slot.key, slot.hash, packer);
        }
    }
    return row;
}

void fillItems(script::Set& set, const Json& row, Unpacker& unpacker) {
    script::SetTable table;
    for (const Value& item : unpacker.unpackAll(row, "items")) {
        table.append(item, hashOfKey(row, table.size(), item));
    }
    set.edit() = std::move(table);
    noteStoredHashes(set, row);
}

// A frozen set may be a key, so it is whole from the start.
Value unpackSet(const Json& row, Unpacker& unpacker) {
    if (!row.value("frozen", false)) {
        return makeRef<script::Set>();
    }
    const auto set = makeRef<script::Set>(script::Set::frozenType);
    fillItems(*set, row, unpacker);
    return set;
}

void fillSet(const Value& set, const Json& row, Unpacker& unpacker) {
    if (!row.value("frozen", false)) {
        fillItems(*set.as<script::Set>(), row, unpacker);
    }
}

Json packSubclassed(const Value& value, Packer& packer) {
    if (!script::isSubclassed(value)) {
        return {};
    }
    Json row = value.as<script::Str>()     ? Json{{"text", value.as<script::Str>()->text()}}
               : value.as<script::Tuple>() ? Json{{"items", packer.packAll(value.as<script::Tuple>()->items())}}
               : value.as<script::Dict>()  ? packDict(value, packer)
               : value.as<script::Set>()   ? packSet(value, packer)
                                           : packList(value, packer);
    row["class"] = packer.pack(value.type());
    return withAttributes(std::move(row), value, packer);
}

Value unpackSubclassed(const Json& row, Unpacker& unpacker) {
    const auto& type = unpacker.unpackAs<script::Type>(row.at("class"));
    return script::allocateSubclassed(type, type.derivesFrom(script::Str::scriptType)
                                                ? Value(textAt(row, "text"))
                                                : script::makeTuple(type.derivesFrom(script::Tuple::scriptType)
                                                                        ? unpacker.unpackAll(row, "items")
                                                                        : script::Values()));
}

void fillSubclassed(const Value& object, const Json& row, Unpacker& unpacker) {
    if (object.as<script::Dict>()) {
        fillDict(object, row, unpacker);
    } else if (object.as<script::List>()) {
        fillList(object, row, unpacker);
    } else if (auto* set = object.as<script::Set>()) {
        fillItems(*set, row, unpacker);
    }
    fillAttributes(object, row, unpacker);
}

} // namespace

std::span<const Kind> containerKinds() {
    static constexpr Kind kinds[] = {
        {"subclassed", packSubclassed, unpackSubclassed, fillSubclassed},
        {"list", packList, [](const Json&, Unpacker&) { return script::makeList(); }, fillList},
        {"tuple", packTuple,
         [](const Json& row, Unpacker& unpacker) { return script::makeTuple(unpacker.unpackAll(row, "items")); }},
        {"namedtuple", packNamedTuple, unpackNamedTuple},
        {"namedtuple.class",
         [](const Value& value, Packer& packer) { return designOf(value.as<script::Type>(), packer); }, unpackDesign},
        {"dict", packDict, unpackDict, fillDict},
        {"set", packSet, unpackSet, fillSet},
    };
    return kinds;
}

} // namespace td::archive
