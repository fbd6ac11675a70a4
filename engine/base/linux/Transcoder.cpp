#include "engine/base/Transcoder.h"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>

namespace td {

Transcoder::Transcoder(const std::string& from, const std::string& to)
    : converter_(iconv_open(to.c_str(), from.c_str())) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
        converter_ = nullptr;
    }
}

Transcoder::~Transcoder() {
    if (converter_) {
        iconv_close(converter_);
    }
}

Transcoder::Stop Transcoder::convert(std::string_view& input, std::string& output) {
    std::array<char, 1 << 14> block;
    while (!input.empty()) {
        char* from = const_cast<char*>(input.data());
        char* to = block.data();
        std::size_t left = input.size();
        std::size_t room = block.size();
        const int failure = iconv(converter_, &from, &left, &to, &room) == static_cast<std::size_t>(-1) ? errno : 0;
        output.append(block.data(), to);
        input.remove_prefix(input.size() - left);
        if (failure != 0 && failure != E2BIG) {
            return failure == EINVAL ? Stop::Unfinished : Stop::Invalid;
        }
    }
    return Stop::End;
}

void Transcoder::finish(std::string& output) {
    std::array<char, 64> block;
    char* to = block.data();
    std::size_t room = block.size();
    iconv(converter_, nullptr, nullptr, &to, &room);
    output.append(block.data(), to);
}

} // namespace td
