#include "engine/dialects/torch/files/Files.h"
#include "engine/dialects/torch/files/Pickling.h"
#include "engine/io/pickle/Encoder.h"
#include "engine/io/pickle/Opcodes.h"
#include "engine/io/pickle/TorchFile.h"

namespace td::torch {
namespace {

constexpr int usualPickleProtocol = 4;

const Type pickleErrorType{"_pickle.PickleError", {}, &script::builtinException("Exception")};
const Type picklingErrorType{"_pickle.PicklingError", {}, &pickleErrorType};
const Type unpicklingErrorType{"_pickle.UnpicklingError", {}, &pickleErrorType};

Value pickledBytes(Call& c) {
    const int protocol = protocolArgument(c, "protocol", usualPickleProtocol);
    io::pickle::Graph graph;
    pickleInto(graph, c["obj"], StoragePlace::InPickle);
    return script::makeBytes(encode(graph, graph.root, protocol));
}

Value unpickledValue(const Call& c, io::pickle::Input& input, const char* source) {
    io::pickle::Graph graph;
    readPickle(graph, input, source);
    return unpickle(graph, {.path = source, .encoding = c.text("encoding")});
}

void requireOpenFile(const Call& c, const char* method) {
    if (script::findAttribute(c["file"], method).isAbsent()) {
        throw c.wrongType("file", "an open file");
    }
}

void definePickleModule(ModuleBuilder& module) {
    const std::string writing = "protocol=None, *, !fix_imports=True, !buffer_callback=None";
    const std::string reading = "*, !fix_imports=True, encoding='ASCII', !errors='strict', !buffers=None";
    module.function("dumps", "obj, " + writing, pickledBytes, "The bytes from which loads makes an equal value.");
    module.function(
        "dump", "obj, file, " + writing,
        [](Call& c) -> Value {
            requireOpenFile(c, "write");
            script::callMethod(c["file"], "write", {pickledBytes(c)});
            return {};
        },
        "Writes a value to a file that is open for bytes.");
    module.function(
        "loads", "data, /, " + reading,
        [](Call& c) {
            io::pickle::Input input(c.object<script::Bytes>(0).bytes());
            return unpickledValue(c, input, "<bytes>");
        },
        "The value that some bytes hold. Nothing in them is ever run.");
    module.function(
        "load", "file, " + reading,
        [](Call& c) {
            requireOpenFile(c, "read");
            io::pickle::Input input([&c](std::size_t count) { return bytesReadFrom(c["file"], {count}); });
            return unpickledValue(c, input, "<file>");
        },
        "The next value in a file that is open for bytes. Nothing in it is ever run.");
    module.value("DEFAULT_PROTOCOL", usualPickleProtocol);
    module.value("HIGHEST_PROTOCOL", io::pickle::highestProtocol);
    for (const Type* type : {&pickleErrorType, &picklingErrorType, &unpicklingErrorType}) {
        module.type(*type);
    }
    module.lacks("PickleBuffer Pickler Unpickler");
}

} // namespace

void addPickleModule(script::Interpreter& interpreter) {
    interpreter.addModule("pickle", definePickleModule);
    interpreter.addException(picklingErrorType);
    interpreter.addException(unpicklingErrorType);
}

int protocolArgument(const Call& call, const char* name, int usual) {
    const std::int64_t protocol = call.optionalInteger(name).value_or(usual);
    if (protocol > io::pickle::highestProtocol) {
        throw Error("ValueError", Text("unsupported pickle protocol: {}", protocol));
    }
    return protocol < 0 ? io::pickle::highestProtocol : static_cast<int>(protocol);
}

std::string bytesReadFrom(const Value& file, std::initializer_list<Value> arguments) {
    // Reading a text file would fail in its decoder, whose advice is about encodings.
    const bool isText = file.type().name() == "TextIOWrapper";
    const Value read = isText ? Value("") : script::callMethod(file, "read", arguments);
    if (!read.as<script::Bytes>()) {
        throw Error("TypeError", Text("a pickle is bytes, but the file gave {}.", script::typeName(read)))
            .withHint(Text("Open the file with the mode \"rb\"."));
    }
    return read.as<script::Bytes>()->bytes();
}

} // namespace td::torch
