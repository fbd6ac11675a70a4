#include "engine/dialects/numpy/RandomState.h"
#include "engine/dialects/torch/core/Arguments.h"
#include "engine/dialects/torch/nn/ModuleObject.h"
#include "engine/ops/random/GeneratorState.h"
#include "engine/ops/random/TorchRandom.h"
#include "engine/script/values/objects/Exception.h"
#include "engine/session/archive/Kinds.h"
#include "engine/session/archive/Packer.h"
#include "engine/session/archive/PublicNames.h"
#include "engine/session/archive/StandInClass.h"
#include "engine/session/archive/Unpacker.h"

// Objects that are all in their attributes (layers, models, optimisers, the learner's own), those with a recipe,
// and random generators.
namespace td::archive {
namespace {

using script::Value;

Json packInstance(const Value& value, Packer& packer) {
    const script::Type& type = value.type();
    if (!script::Instance::of(value) || !type.allocate() ||
        (!type.isScriptClass() && packer.publicNames.nameOf(type).empty())) {
        return {};
    }
    Json row = {{"class", packer.pack(type)}};
    if (const auto* exception = value.as<script::Exception>()) {
        row["arguments"] = packer.packAll(*script::sequenceItems(exception->arguments()));
    }
    return withAttributes(std::move(row), value, packer);
}

// Format 1 has the native class's name, and only the name of a script's class that derives from it.
Value classOfFormatOne(const Json& row) {
    Value native = valueCalled(textAt(row, "class"));
    if (!row.contains("subclass") || !native.as<script::Type>()) {
        return native;
    }
    if (!isIdentifier(textAt(row, "subclass"))) {
        throw invalidPart(textAt(row, "subclass"));
    }
    return makeStandInClass(textAt(row, "subclass"), *native.as<script::Type>(),
                            row.at("methods").get<std::vector<std::string>>());
}

Value unpackInstance(const Json& row, Unpacker& unpacker) {
    const Value type =
        row.at("class").is_string() ? classOfFormatOne(row) : unpacker.unpackAs<script::Type>(row.at("class"));
    Ref<script::Instance> instance = type.as<script::Type>() ? type.as<script::Type>()->allocate() : nullptr;
    if (!instance) {
        throw invalidPart("class");
    }
    if (row.at("class").is_string()) {
        unpacker.formatOneObjects.emplace_back(instance);
    }
    return instance;
}

void fillInstance(const Value& object, const Json& row, Unpacker& unpacker) {
    if (auto* exception = object.as<script::Exception>(); exception && row.contains("arguments")) {
        exception->setArguments(unpacker.unpackAll(row, "arguments"));
    }
    fillAttributes(object, row, unpacker);
}

Json packRecipe(const Value& value, Packer& packer) {
    const script::Recipe recipe = value.object()->recipe();
    return recipe.maker
               ? withAttributes({{"maker", recipe.maker}, {"parts", packer.packAll(recipe.parts)}}, value, packer)
               : Json();
}

Value unpackRecipe(const Json& row, Unpacker& unpacker) {
    script::Values parts;
    for (const Json& part : listAt(row, "parts")) {
        parts.push_back(unpacker.unpackOrAbsent(part));
    }
    try {
        return script::Maker::make(textAt(row, "maker"), script::RecipeParts(parts));
    } catch (const Error& error) {
        if (error.className == "MemoryError") {
            throw;
        }
        throw Irrecoverable(error.message);
    }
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

Json withAttributes(Json row, const Value& object, Packer& packer) {
    const script::Instance* instance = script::Instance::attributesOf(object);
    if (!instance) {
        return row;
    }
    const auto* module = object.as<torch::ModuleObject>();
    if (module && module->madeAt.line > 0) {
        const SourcePlace& place = module->madeAt;
        row["made"] = {{"line", place.line}, {"text", place.lineText}, {"begin", place.begin}, {"end", place.end}};
    }
    for (const auto& [name, attribute] : instance->attributes()) {
        Json& entry =
            row["attributes"].emplace_back(Json{{"name", name.text()}, {"value", packer.pack(attribute, name.text())}});
        if (module && module->isBuffer(name)) {
            entry["buffer"] = module->isPersistent(name) ? "persistent" : "temporary";
        }
    }
    return row;
}

void fillAttributes(const Value& object, const Json& row, Unpacker& unpacker) {
    script::Instance* instance = script::Instance::attributesOf(object);
    if (!instance || !row.contains("attributes")) {
        return;
    }
    auto* module = object.as<torch::ModuleObject>();
    if (module && row.contains("made")) {
        const Json& place = row.at("made");
        module->madeAt = {.line = place.at("line").get<int>(),
                          .lineText = textAt(place, "text"),
                          .begin = place.at("begin").get<std::size_t>(),
                          .end = place.at("end").get<std::size_t>()};
    }
    for (const Json& entry : listAt(row, "attributes")) {
        const Value attribute = unpacker.unpack(entry.at("value"));
        if (module && entry.contains("buffer")) {
            module->registerBuffer(textAt(entry, "name"), attribute, textAt(entry, "buffer") == "persistent");
        } else {
            instance->Instance::setAttribute(textAt(entry, "name"), attribute);
        }
    }
}

StateWords unpackedState(const Json& row, const char* key) {
    std::vector<std::uint64_t> words;
    for (const Json& word : listAt(row, key)) {
        words.push_back(word.get_ref<const Json::number_unsigned_t&>());
    }
    return StateWords(std::move(words));
}

std::span<const Kind> modelKinds() {
    static constexpr Kind kinds[] = {
        {"made", packRecipe, unpackRecipe, fillAttributes},
        {"object", packInstance, unpackInstance, fillInstance},
        {"torch.Generator", packTorchGenerator, unpackTorchGenerator},
        {"numpy.random", packNumPyGenerator, unpackNumPyGenerator},
    };
    return kinds;
}

} // namespace td::archive
