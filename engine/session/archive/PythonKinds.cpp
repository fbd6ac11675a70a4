#include "engine/script/binding/Native.h"
#include "engine/script/values/text/Unicode.h"
#include "engine/session/archive/Kinds.h"
#include "engine/session/archive/Packer.h"
#include "engine/session/archive/Unpacker.h"

// Python's plain values.
namespace td::archive {
namespace {

using script::Value;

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
        {"str",
         [](const Value& value, Packer&) {
             return value.as<script::Str>() ? Json{{"text", value.as<script::Str>()->text()}} : Json();
         },
         [](const Json& row, Unpacker&) -> Value { return textAt(row, "text"); }},
        {"bytes", packByteString,
         [](const Json& row, Unpacker&) { return script::makeBytes(unpackedBytes(row.at("bytes"))); }},
        {"complex", packComplex, unpackComplex},
        {"range", packRange, unpackRange},
        {"slice", packSlice, unpackSlice},
        {"ellipsis", [](const Value& value, Packer&) { return script::isEllipsis(value) ? Json::object() : Json(); },
         [](const Json&, Unpacker&) { return script::ellipsis(); }},
        {"missing", [](const Value&, Packer&) { return Json(); },
         [](const Json& row, Unpacker&) -> Value { return makeRef<Placeholder>(textAt(row, "type")); }},
    };
    return kinds;
}

const std::vector<const Kind*>& allKinds() {
    static const std::vector<const Kind*> all = [] {
        std::vector<const Kind*> kinds;
        for (const std::span<const Kind> family : {frameworkKinds(), containerKinds(), pythonKinds(), moduleKinds(),
                                                   codeKinds(), figureKinds(), modelKinds()}) {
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
