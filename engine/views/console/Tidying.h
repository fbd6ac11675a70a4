#pragma once

#include <string>
#include <string_view>

// Turns text from a tutorial, or from a Chinese keyboard, into Python. Strings and comments are left as they are.
namespace td::console {

// Without prompts and the output between them, notebook commands, a common indent, unusual spaces and CRLF.
std::string cleanPaste(std::string_view pasted);

// With plain signs for full-width ones, and straight quotes for curly ones.
std::string withPlainSigns(std::string_view code);

// The indent for the line after `code`.
std::string indentAfter(std::string_view code);

} // namespace td::console
