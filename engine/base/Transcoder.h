#pragma once

#include <string>
#include <string_view>

namespace td {

// Turns text from one encoding into another, piece by piece, with the system's tables. Names are iconv's.
class Transcoder {
public:
    enum class Stop { End, Unfinished, Invalid };

    Transcoder(const std::string& from, const std::string& to);
    ~Transcoder();
    Transcoder(const Transcoder&) = delete;
    Transcoder& operator=(const Transcoder&) = delete;

    // False if the system does not know one of the names. Nothing else may then be called.
    explicit operator bool() const { return converter_ != nullptr; }

    // Moves what it can from the front of `input` to the end of `output`, and says why it went no further.
    Stop convert(std::string_view& input, std::string& output);
    // Adds what some encodings hold back until they see the next character, and begins afresh.
    void finish(std::string& output);

private:
    void* converter_;
};

} // namespace td
