#include "engine/script/binding/Native.h"
#include "engine/script/values/objects/Set.h"
#include "engine/script/values/text/Unicode.h"
#include "engine/session/archive/Kinds.h"
#include "engine/session/archive/Packer.h"
#include "engine/session/archive/PublicNames.h"
#include "engine/session/archive/Unpacker.h"
#include "engine/script/values/objects/ScriptClass.h"
#include <algorithm>

// Python's own values and containers.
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
    if (!type || type->base() != &script::Tuple::scriptType || !type->qualifiedName().starts_with("__main__.")) {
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
    if (const auto* tuple = key.as<script::Tuple>()) {
        return std::ranges::any_of(tuple->items(), hasScriptedHash);
    }
    return script::findOverride(key, "__hash__") != nullptr;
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

Json packDict(const Value& value, Packer& packer) {
    const auto* dict = value.as<script::Dict>();
    if (!dict) {
        return {};
    }
    Json row = {{"class", value.type().name()}, {"keys", Json::array()}, {"values", Json::array()}};
    if (value.type().name() == "defaultdict") {
        row["factory"] = packer.pack(script::getAttribute(value, "default_factory"));
    }
    for (const script::HashTable::Entry& entry : dict->table().entries()) {
        if (!entry.key.isAbsent()) {
            addKey(row, "keys", entry.key, entry.hash, packer);
            row["values"].push_back(packer.pack(entry.value));
        }
    }
    return row;
}

Value unpackDict(const Json& row, Unpacker& unpacker) {
    const std::string& name = textAt(row, "class");
    if (name == "defaultdict") {
        return callCollections("defaultdict", {unpacker.unpack(row.at("factory"))});
    }
    return name == "OrderedDict" || name == "Counter" ? callCollections(name.c_str(), {}) : makeRef<script::Dict>();
}

void fillDict(const Value& dict, const Json& row, Unpacker& unpacker) {
    const script::Values keys = unpacker.unpackAll(row, "keys");
    const script::Values values = unpacker.unpackAll(row, "values");
    if (keys.size() != values.size()) {
        throw invalidPart("keys");
    }
    for (std::size_t each = 0; each < keys.size(); ++each) {
        dict.as<script::Dict>()->edit().append({keys[each], values[each], hashOfKey(row, each, keys[each])});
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

script::SetTable unpackedSetTable(const Json& row, Unpacker& unpacker) {
    script::SetTable table;
    for (const Value& item : unpacker.unpackAll(row, "items")) {
        table.append(item, hashOfKey(row, table.size(), item));
    }
    return table;
}

// A frozen set may be a key, so it is whole from the start.
Value unpackSet(const Json& row, Unpacker& unpacker) {
    return row.value("frozen", false) ? makeRef<script::Set>(script::Set::frozenType, unpackedSetTable(row, unpacker)) : makeRef<script::Set>();
}

void fillSet(const Value& set, const Json& row, Unpacker& unpacker) {
    if (!row.value("frozen", false)) {
        set.as<script::Set>()->edit() = unpackedSetTable(row, unpacker);
    }
}

Json packByteString(const Value& value, Packer& /*packer*/) {
    const auto* bytes = value.as<script::Bytes>();
    return bytes ? Json{{"bytes", packedBytes(bytes->bytes())}} : Json();
}

Json packComplex(const Value& value, Packer& packer) {
    const auto* number = value.as<script::Complex>();
    return number ? Json{{"real", packer.pack(number->real)}, {"imag", packer.pack(number->imaginary)}} : Json();
}

Value unpackComplex(const Json& row, Unpacker& unpacker) {
    return script::makeComplex(script::toDouble(unpacker.unpack(row.at("real"))),
                               script::toDouble(unpacker.unpack(row.at("imag"))));
}

Json packRange(const Value& value, Packer& /*packer*/) {
    const auto* range = value.as<script::Range>();
    return range ? Json{{"start", range->numbers().start}, {"stop", range->stop()}, {"step", range->numbers().step}}
                 : Json();
}

Value unpackRange(const Json& row, Unpacker& /*unpacker*/) {
    return script::call(script::Range::scriptType,
                        {integerOf(row.at("start")), integerOf(row.at("stop")), integerOf(row.at("step"))});
}

Json packSlice(const Value& value, Packer& packer) {
    const auto* slice = value.as<script::Slice>();
    if (!slice) {
        return {};
    }
    return {
        {"start", packer.pack(slice->start)}, {"stop", packer.pack(slice->stop)}, {"step", packer.pack(slice->step)}};
}

Value unpackSlice(const Json& row, Unpacker& unpacker) {
    return makeRef<script::Slice>(unpacker.unpack(row.at("start")), unpacker.unpack(row.at("stop")),
                                  unpacker.unpack(row.at("step")));
}

} // namespace

std::span<const Kind> pythonKinds() {
    static constexpr Kind kinds[] = {
        {"str", [](const Value& value, Packer&) { return value.as<script::Str>() ? Json{{"text", value.as<script::Str>()->text()}} : Json(); },
[](const Json& row, Unpacker&) -> Value { return textAt(row, "text"); }},
{"list", packList, [](const Json&, Unpacker&) { return script::makeList(); }, fillList},
        {"tuple", packTuple,
         [](const Json& row, Unpacker& unpacker) { return script::makeTuple(unpacker.unpackAll(row, "items")); }},
        {"namedtuple", packNamedTuple, unpackNamedTuple},
        {"namedtuple.class", [](const Value& value, Packer& packer) { return designOf(value.as<script::Type>(), packer); }, unpackDesign},
{"dict", packDict, unpackDict, fillDict}, {"set", packSet, unpackSet, fillSet},
        {"bytes", packByteString,
         [](const Json& row, Unpacker&) { return script::makeBytes(unpackedBytes(row.at("bytes"))); }},
        {"complex", packComplex, unpackComplex},
        {"range", packRange, unpackRange},
        {"slice", packSlice, unpackSlice},
        {"ellipsis", [](const Value& value, Packer&) { return script::isEllipsis(value) ? Json::object() : Json(); },
         [](const Json&, Unpacker&) { return script::ellipsis(); }},
        {"missing", [](const Value&, Packer&) { return Json(); }, [](const Json& row, Unpacker&) -> Value { return makeRef<Placeholder>(textAt(row, "type")); }},
    };
    return kinds;
}

const std::vector<const Kind*>& allKinds() {
    static const std::vector<const Kind*> all = [] {
        std::vector<const Kind*> kinds;
        for (const std::span<const Kind> family : {frameworkKinds(), pythonKinds(), moduleKinds(), codeKinds(), figureKinds(), modelKinds()}) {
            for (const Kind& kind : family) {
                kinds.push_back(&kind);
            }
        }
        return kinds;
    }();
    return all;
}

Json packedBytes(const std::string& bytes) {
    if (script::firstInvalidByte(bytes) == std::string::npos) {
        return bytes;
    }
    return std::vector<std::uint8_t>(bytes.begin(), bytes.end());
}

std::string unpackedBytes(const Json& packed) {
    if (packed.is_string()) {
        return packed.get_ref<const std::string&>();
    }
    std::string bytes;
    for (const Json& byte : packed.get_ref<const Json::array_t&>()) {
        bytes += static_cast<char>(integerOf(byte, 0, UINT8_MAX));
    }
    return bytes;
}

} // namespace td::archive
