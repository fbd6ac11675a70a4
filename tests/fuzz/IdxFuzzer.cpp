#include "engine/io/Gzip.h"
#include "engine/io/Idx.h"
#include "tests/fuzz/Fuzzing.h"

void readFuzzed(std::string_view bytes) {
    td::io::parseIdx(td::io::unpack(std::string(bytes), "fuzzed.gz"), "fuzzed.gz");
}
