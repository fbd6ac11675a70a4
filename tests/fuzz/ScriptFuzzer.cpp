#include "engine/script/host/Interpreter.h"
#include "tests/fuzz/Fuzzing.h"

namespace {

struct SilentHost final : td::script::Host {
    void write(td::script::Stream, std::string_view) override {}
};

} // namespace

// The code is only parsed, never run.
void readFuzzed(std::string_view bytes) {
    static SilentHost host;
    static td::script::Interpreter interpreter(host);
    interpreter.parse(std::string(bytes), "fuzzed.py");
}
