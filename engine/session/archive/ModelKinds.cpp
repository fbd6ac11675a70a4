#include "engine/dialects/numpy/RandomState.h"
#include "engine/dialects/torch/core/Arguments.h"
#include "engine/dialects/torch/nn/ModuleObject.h"
#include "engine/ops/random/GeneratorState.h"
#include "engine/ops/random/TorchRandom.h"
#include "engine/session/archive/Kinds.h"
#include "engine/session/archive/Packer.h"
#include "engine/session/archive/PublicNames.h"
#include "engine/session/archive/StandInClass.h"
#include "engine/session/archive/Unpacker.h"

// Objects that are all in their attributes (layers, models, optimisers, the learner's own), and random generators.
namespace td::archive {
namespace {

using script::Value;

// Empty unless its objects can be made without running __init__.
std::string storedClassName(const script::Type& native) {
    return native.allocate() ? publicNameOf(native) : "";
}

Json packInstance(const Value& value, Packer& packer) {
    const script::Instance* instance = script::Instance::of(value);
    const script::Type& type = value.type();
    const std::string className = instance ? storedClassName(type.isScriptClass() ? *type.base() : type) : "";
    if (className.empty()) {
        return {};
    }
    Json row = {{"class", className}, {"attributes", Json::array()}};
    if (type.isScriptClass()) {
        row["subclass"] = type.name();
        row["methods"] = ownMethodsOf(type);
    }
    auto* module = value.as<torch::ModuleObject>();
    for (const auto& [name, attribute] : instance->attributes()) {
        std::optional<Json> packed = packer.packNamed(name.text(), attribute);
        if (!packed) {
            continue;
        }
        Json& entry = row["attributes"].emplace_back(Json{{"name", name.text()}, {"value", std::move(*packed)}});
        if (module && module->isBuffer(name)) {
            entry["buffer"] = module->isPersistent(name) ? "persistent" : "temporary";
        }
    }
    return row;
}

Value unpackedClass(const Json& row) {
    Value native = valueCalled(textAt(row, "class"));
    if (!native.as<script::Type>() || !native.as<script::Type>()->allocate()) {
        throw invalidPart(textAt(row, "class"));
    }
    if (!row.contains("subclass")) {
        return native;
    }
    if (!isIdentifier(textAt(row, "subclass"))) {
        throw invalidPart(textAt(row, "subclass"));
    }
    return makeStandInClass(textAt(row, "subclass"), *native.as<script::Type>(),
                            row.at("methods").get<std::vector<std::string>>());
}

Value unpackInstance(const Json& row, Unpacker& unpacker) {
    const Ref<script::Instance> instance = unpackedClass(row).as<script::Type>()->allocate();
    auto* module = unpacker.remember(row, instance).as<torch::ModuleObject>();
    for (const Json& entry : listAt(row, "attributes")) {
        const Value attribute = unpacker.unpack(entry.at("value"));
        if (module && entry.contains("buffer")) {
            module->registerBuffer(textAt(entry, "name"), attribute, textAt(entry, "buffer") == "persistent");
        } else {
            instance->Instance::setAttribute(textAt(entry, "name"), attribute);
        }
    }
    return instance;
}

Json packTorchGenerator(const Value& value, Packer& /*packer*/) {
    const auto* object = value.as<torch::GeneratorObject>();
    if (!object) {
        return {};
    }
    if (object->generator.get() == &torch::generatorIn({})) {
        return Json::object();
    }
    StateWords words;
    ops::exchangeState(*object->generator, words);
    return {{"state", words.words()}};
}

Value unpackTorchGenerator(const Json& row, Unpacker& /*unpacker*/) {
    if (!row.contains("state")) {
        return makeRef<torch::GeneratorObject>(Ref<ops::Generator>(&torch::generatorIn({})));
    }
    const auto generator = makeRef<ops::Generator>(0);
    StateWords words = unpackedState(row, "state");
    ops::exchangeState(*generator, words);
    return makeRef<torch::GeneratorObject>(generator);
}

Json packNumPyGenerator(const Value& value, Packer& /*packer*/) {
    StateWords words;
    return numpy::exchangeState(value, words) ? Json{{"class", value.type().name()}, {"state", words.words()}} : Json();
}

Value unpackNumPyGenerator(const Json& row, Unpacker& /*unpacker*/) {
    const char* maker = textAt(row, "class") == "Generator" ? "default_rng" : "RandomState";
    Value generator = script::callMethod(valueCalled("numpy.random"), maker, {0});
    StateWords words = unpackedState(row, "state");
    numpy::exchangeState(generator, words);
    return generator;
}

} // namespace

StateWords unpackedState(const Json& row, const char* key) {
    std::vector<std::uint64_t> words;
    for (const Json& word : listAt(row, key)) {
        words.push_back(word.get_ref<const Json::number_unsigned_t&>());
    }
    return StateWords(std::move(words));
}

std::span<const Kind> modelKinds() {
    static constexpr Kind kinds[] = {
        {"object", packInstance, unpackInstance},
        {"torch.Generator", packTorchGenerator, unpackTorchGenerator},
        {"numpy.random", packNumPyGenerator, unpackNumPyGenerator},
    };
    return kinds;
}

} // namespace td::archive
