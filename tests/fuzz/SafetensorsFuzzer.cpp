#include "engine/io/Safetensors.h"
#include "tests/fuzz/Fuzzing.h"

void readFuzzed(std::string_view bytes) {
    td::io::parseSafetensors(bytes, "fuzzed.safetensors");
}
