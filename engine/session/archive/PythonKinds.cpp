#include "engine/script/binding/Native.h"
#include "engine/script/values/objects/Set.h"
#include "engine/script/values/text/Unicode.h"
#include "engine/session/archive/Kinds.h"
#include "engine/session/archive/Packer.h"
#include "engine/session/archive/PublicNames.h"
#include "engine/session/archive/Unpacker.h"

// Python's own values and containers.
namespace td::archive {
namespace {

using script::Value;

Value callCollections(const char* name, std::initializer_list<Value> arguments) {
    return script::callMethod(script::Interpreter::current().importModule("collections"), name, arguments);
}

Json packPublicName(const Value& value, Packer& /*packer*/) {
    const std::string name = publicNameOf(value);
    return name.empty() ? Json() : Json{{"name", name}};
}

Json packList(const Value& value, Packer& packer) {
    const auto* list = value.as<script::List>();
    return list ? Json{{"items", packer.packAll(list->items())}} : Json();
}

Value unpackList(const Json& row, Unpacker& unpacker) {
    const Value list = unpacker.remember(row, script::makeList());
    list.as<script::List>()->edit() = unpacker.unpackAll(row, "items");
    return list;
}

Json packTuple(const Value& value, Packer& packer) {
    const bool isPlain = &value.type() == &script::Tuple::scriptType;
    return isPlain ? Json{{"items", packer.packAll(value.as<script::Tuple>()->items())}} : Json();
}

Json packNamedTuple(const Value& value, Packer& packer) {
    if (!value.as<script::Tuple>() || !value.type().qualifiedName().starts_with("__main__.")) {
        return {};
    }
    return {{"name", value.type().name()},
            {"fields", packer.packAll(script::collect(script::getAttribute(value, "_fields")))},
            {"items", packer.packAll(value.as<script::Tuple>()->items())}};
}

Value unpackNamedTuple(const Json& row, Unpacker& unpacker) {
    const Value fields = script::makeList(unpacker.unpackAll(row, "fields"));
    const script::Values items = unpacker.unpackAll(row, "items");
    return script::call(callCollections("namedtuple", {textAt(row, "name"), fields}), script::Arguments{items});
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
    for (const auto& [key, item] : dict->items()) {
        row["keys"].push_back(packer.pack(key));
        row["values"].push_back(packer.pack(item));
    }
    return row;
}

Value emptyDictOf(const Json& row, Unpacker& unpacker) {
    const std::string& name = textAt(row, "class");
    if (name == "defaultdict") {
        return callCollections("defaultdict", {unpacker.unpack(row.at("factory"))});
    }
    return name == "OrderedDict" || name == "Counter" ? callCollections(name.c_str(), {}) : makeRef<script::Dict>();
}

Value unpackDict(const Json& row, Unpacker& unpacker) {
    const Value dict = unpacker.remember(row, emptyDictOf(row, unpacker));
    const script::Values keys = unpacker.unpackAll(row, "keys");
    const script::Values values = unpacker.unpackAll(row, "values");
    if (keys.size() != values.size()) {
        throw invalidPart("keys");
    }
    for (std::size_t each = 0; each < keys.size(); ++each) {
        dict.as<script::Dict>()->set(keys[each], values[each]);
    }
    return dict;
}

Json packSet(const Value& value, Packer& packer) {
    const auto* set = value.as<script::Set>();
    return set ? Json{{"frozen", set->isA(script::Set::frozenType)}, {"items", packer.packAll(set->table().keys())}}
               : Json();
}

Value unpackSet(const Json& row, Unpacker& unpacker) {
    script::SetTable table;
    for (const Value& item : unpacker.unpackAll(row, "items")) {
        table.add(item);
    }
    const bool isFrozen = row.value("frozen", false);
    return makeRef<script::Set>(isFrozen ? script::Set::frozenType : script::Set::mutableType, std::move(table));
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
        {"list", packList, unpackList},
        {"tuple", packTuple,
         [](const Json& row, Unpacker& unpacker) { return script::makeTuple(unpacker.unpackAll(row, "items")); }},
        {"namedtuple", packNamedTuple, unpackNamedTuple},
        {"dict", packDict, unpackDict},
        {"set", packSet, unpackSet},
        {"bytes", packByteString,
         [](const Json& row, Unpacker&) { return script::makeBytes(unpackedBytes(row.at("bytes"))); }},
        {"complex", packComplex, unpackComplex},
        {"range", packRange, unpackRange},
        {"slice", packSlice, unpackSlice},
        {"ellipsis", [](const Value& value, Packer&) { return script::isEllipsis(value) ? Json::object() : Json(); },
         [](const Json&, Unpacker&) { return script::ellipsis(); }},
        {"name", packPublicName, [](const Json& row, Unpacker&) { return valueCalled(textAt(row, "name")); }},
    };
    return kinds;
}

const std::vector<const Kind*>& allKinds() {
    static const std::vector<const Kind*> all = [] {
        std::vector<const Kind*> kinds;
        for (const std::span<const Kind> family : {frameworkKinds(), pythonKinds(), modelKinds()}) {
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
