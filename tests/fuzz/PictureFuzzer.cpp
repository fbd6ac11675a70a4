#include "tests/fuzz/Fuzzing.h"
#include "widgets/files/Pictures.h"

void readFuzzed(std::string_view bytes) {
    td::readPictureFile(fileHolding(bytes));
}
