#include "engine/io/Npy.h"
#include "tests/fuzz/Fuzzing.h"

void readFuzzed(std::string_view bytes) {
    td::io::npyParts(td::io::parseNpy(bytes, "fuzzed.npy"));
}
