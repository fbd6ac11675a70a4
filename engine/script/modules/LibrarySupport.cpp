#include "engine/script/binding/Native.h"
#include "engine/script/modules/Digests.h"
#include "engine/script/modules/PlottedPoint.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/run/Function.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Descriptors.h"
#include "engine/script/values/objects/Exception.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <thread>

// `_library`: what the modules of resources/library need so that their errors read like the engine's.
namespace td::script {
namespace {

Text sentence(const std::string& pattern, ValueSpan values) {
    std::vector<Text> arguments;
    for (const Value& value : values) {
        arguments.push_back(Text::verbatim(str(value)));
    }
    return Text::declared(Name(pattern).text().c_str(), std::move(arguments));
}

Value translatableError(Call& c) {
    const Type& kind = c.object<Type>("kind");
    Error error(kind.name(), sentence(c.text("message"), c.rest()));
    error.hint = sentence(c.text("hint"), c.rest());
    const Ref<Instance> made = kind.allocate();
    auto* exception = Value(made).as<Exception>();
    if (!exception) {
        throw c.wrongType("kind", "a class of exceptions");
    }
    const Value message = error.message.worded();
    exception->setArguments({&message, 1});
    exception->describeAs(error);
    return exception;
}

Value reportPlottedPoint(Call& c) {
    const Value point = makeRef<PlottedPoint>(c["value"], c.integer("step"));
    Runtime& runtime = c.interpreter().runtime();
    if (!runtime.insideHook) {
        const Temporarily inHook(runtime.insideHook, true);
        runtime.host.assigned({c.text("name"), point, {}, 0});
    }
    return {};
}

// A tuple (name, kind) or (name, kind, default) for each, with the kinds numbered as in `inspect`. None unless it is a
// function or method that is written in Python.
Value parametersOfFunction(Call& c) {
    const auto* method = c[0].as<BoundMethod>();
    const auto* function = (method ? method->function : c[0]).as<Function>();
    if (!function) {
        return {};
    }
    const FunctionDefinition& definition = function->definition();
    const Values& defaults = function->defaults();
    const auto nameAt = [&](std::size_t slot) { return Value(definition.scope->locals[slot].text()); };
    Values parameters;
    for (std::size_t slot = method && definition.positionalCount > 0 ? 1 : 0; slot <= defaults.size(); ++slot) {
        if (slot == definition.positionalCount && definition.takesRest) {
            parameters.push_back(makeTuple({nameAt(defaults.size()), 2}));
        }
        if (slot < defaults.size()) {
            const int kind = slot < definition.positionalOnlyCount ? 0 : slot < definition.positionalCount ? 1 : 3;
            parameters.push_back(defaults[slot].isAbsent() ? makeTuple({nameAt(slot), kind})
                                                           : makeTuple({nameAt(slot), kind, defaults[slot]}));
        }
    }
    if (definition.takesExtraKeywords) {
        parameters.push_back(makeTuple({nameAt(defaults.size() + (definition.takesRest ? 1 : 0)), 4}));
    }
    return makeList(std::move(parameters));
}

// The words of a hash after all whole blocks of the data.
Value wordsAfterBlocks(Call& c) {
    constexpr std::array mixers = {digests::md5, digests::sha1, digests::sha256};
    const auto mixed = mixers[c.choice("name", {"md5", "sha1", "sha256"})];
    std::vector<std::int64_t> words = c.integers("words");
    digests::State state{};
    words.resize(std::min(words.size(), state.size()));
    std::ranges::transform(words, state.begin(), [](std::int64_t word) { return static_cast<std::uint32_t>(word); });
    std::string_view data = c.object<Bytes>("data").bytes();
    for (; data.size() >= digests::blockSize; data.remove_prefix(digests::blockSize)) {
        throwIfStopped();
        std::ranges::transform(state, mixed(state, data), state.begin(), std::plus());
    }
    Values after;
    for (std::size_t i = 0; i < words.size(); ++i) {
        after.emplace_back(static_cast<std::int64_t>(state[i]));
    }
    return makeTuple(std::move(after));
}

// The file, the line and the function of the learner's code that is running.
Value placeOfCaller(Call& c) {
    for (const Frame* frame = c.interpreter().runtime().frame; frame; frame = frame->caller) {
        if (const Program& program = frame->scope.program; !program.isLibrary() && frame->statement) {
            return makeTuple(
                {program.fileName(), lineOf(program, frame->statement->span.begin), frame->scope.qualifiedName});
        }
    }
    return makeTuple({"", 0, ""});
}

} // namespace

const Type PlottedPoint::scriptType{"plotted_point"};

void defineLibrarySupport(ModuleBuilder& module) {
    // The message and the hint are literals with {} or {0} places for the values, and are listed for translation.
    module.function("error", "kind, message, /, *values, hint=''", translatableError);
    // Adds a point to the live curve of that name. `value` is a number or a tensor of one; any other is passed over.
    module.function("plot_point", "name, value, step", reportPlottedPoint);
    module.function("parameters", "function, /", parametersOfFunction);
    module.function("hashed", "name, words, data", wordsAfterBlocks);
    module.function("place_of_caller", "", placeOfCaller);
    // Both are little-endian, and take 4 or 8 bytes.
    module.function("float_of_bytes", "data, /", [](Call& c) -> Value {
        const std::string& bytes = c.object<Bytes>(0).bytes();
        std::uint64_t bits = 0;
        std::memcpy(&bits, bytes.data(), std::min(bytes.size(), sizeof bits));
        return bytes.size() == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits)) : std::bit_cast<double>(bits);
    });
    module.function("bytes_of_float", "number, size, /", [](Call& c) {
        const bool isSingle = c.integer(1) == 4;
        const std::uint64_t bits = isSingle ? std::bit_cast<std::uint32_t>(static_cast<float>(c.real(0)))
                                            : std::bit_cast<std::uint64_t>(c.real(0));
        return makeBytes(std::string(reinterpret_cast<const char*>(&bits), isSingle ? 4 : 8));
    });
    module.function("processor_count", "", [](Call&) -> Value {
        return static_cast<std::int64_t>(std::max(1U, std::thread::hardware_concurrency()));
    });
    module.function("not_supported", "name, /, hint=''", [](Call& c) -> Value {
        return Exception::from(notSupported(c.text(0)).withHint(sentence(c.text("hint"), {})));
    });
}

} // namespace td::script
