#include "engine/io/TensorFiles.h"
#include "tests/fuzz/Fuzzing.h"

// Recognition by content, and whichever reader it picks.
void readFuzzed(std::string_view bytes) {
    td::io::readTensors(fileHolding(bytes));
}
