#pragma once

#include "engine/base/Error.h"

#include <cstdint>

namespace td {

// Leads from translated code back to the text that its author wrote.
struct SourceMap {
    struct Stretch {
        std::uint32_t begin = 0; // bytes
        std::uint32_t end = 0;
    };
    struct Link {
        Stretch translated;
        Stretch written;
    };

    std::string written;     // without a byte-order mark, and with \n for line ends
    std::vector<Link> links; // by the start of `translated`; of two that start together, the outer is first

    // What the smallest link round this stretch was made from. Empty, at the text's start, if there is none.
    Stretch writtenFor(Stretch translated) const;
    std::string_view textOf(Stretch stretch) const;
    // Of a stretch of `written`.
    SourcePlace placeOf(Stretch stretch, const std::string& file) const;
};

} // namespace td
