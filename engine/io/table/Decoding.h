#pragma once

#include "engine/io/table/TableLayout.h"

#include <string_view>

namespace td::io {

// Whether a file's first bytes could be text in one of the encodings.
bool looksLikeText(std::string_view start);

// UTF-16 or UTF-32, if a file's first bytes show one of them by a mark or by their zero bytes.
std::optional<TextEncoding> wideEncodingOf(std::string_view start);

} // namespace td::io
