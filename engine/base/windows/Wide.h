#pragma once

#include <windows.h>

#include <string>
#include <string_view>

// Between our UTF-8 and Windows' UTF-16. What is not valid becomes U+FFFD.
namespace td::platform {

inline std::wstring widened(std::string_view text) {
    std::wstring wide(text.size(), 0);
    const int size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

inline std::string narrowed(std::wstring_view wide) {
    std::string text(3 * wide.size(), 0);
    const int size = static_cast<int>(wide.size());
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr, nullptr));
    return text;
}

// Calls `ask(buffer, size)`, which answers with the length written, or with at least `size` if that is too little.
template <class Ask>
std::string textFrom(Ask ask) {
    for (std::wstring wide(MAX_PATH, 0);; wide.resize(2 * wide.size())) {
        if (const DWORD length = ask(wide.data(), static_cast<DWORD>(wide.size())); length < wide.size()) {
            return narrowed({wide.data(), length});
        }
    }
}

} // namespace td::platform
