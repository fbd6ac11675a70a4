#include "engine/io/Npz.h"
#include "tests/fuzz/Fuzzing.h"

void readFuzzed(std::string_view bytes) {
    td::io::readNpz(td::io::ZipReader(bytes, "fuzzed.npz"));
}
