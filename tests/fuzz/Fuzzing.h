#pragma once

#include "engine/base/ErrorWording.h"
#include "engine/base/FilePath.h"
#include "engine/base/Memory.h"
#include "engine/io/Files.h"

#include <unistd.h>

#include <cstdint>
#include <fstream>
#include <string_view>

// What a fuzz target defines. It may throw an Error, as any reader may; all else that goes wrong is a finding.
void readFuzzed(std::string_view bytes);

// For a reader that takes a path. The file is this process's own, and goes away with it.
inline const td::FilePath& fileHolding(std::string_view bytes) {
    static const struct Scratch {
        td::FilePath path = std::filesystem::temp_directory_path() / fmt::format("tensordesk-fuzz-{}", getpid());
        ~Scratch() { unlink(path.c_str()); }
    } scratch;
    std::ofstream(scratch.path, std::ios::binary) << bytes;
    return scratch.path;
}

// Each target is one source file, so this is defined once in each program.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) { // NOLINT
    td::memory::setLimit(64'000'000);
    try {
        readFuzzed({reinterpret_cast<const char*>(data), size});
    } catch (const td::Error& error) {
        td::wordError(error);
    }
    return 0;
}
