#include "engine/csharp/Translation.h"
#include "engine/script/host/Interpreter.h"
#include "tests/fuzz/Fuzzing.h"

namespace {

struct SilentHost final : td::script::Host {
    void write(td::script::Stream, std::string_view) override {}
};

} // namespace

// The code is translated and its Python parsed, but never run.
void readFuzzed(std::string_view bytes) {
    static SilentHost host;
    static td::script::Interpreter interpreter(host);
    td::csharp::readAsCSharp(bytes);
    const td::csharp::Translation translation = td::csharp::translate(bytes);
    for (const td::SourceMap::Link& link : translation.map.links) {
        translation.map.placeOf(translation.map.writtenFor(link.translated), "fuzzed.cs");
    }
    interpreter.parse(translation.python, "fuzzed.py");
}
