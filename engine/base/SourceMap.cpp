#include "engine/base/SourceMap.h"

#include <algorithm>

namespace td {

SourceMap::Stretch SourceMap::writtenFor(Stretch translated) const {
    auto link =
        std::ranges::upper_bound(links, translated.begin, {}, [](const Link& each) { return each.translated.begin; });
    while (link != links.begin()) {
        if ((--link)->translated.end >= translated.end) {
            return link->written;
        }
    }
    return {};
}

std::string_view SourceMap::textOf(Stretch stretch) const {
    return std::string_view(written).substr(stretch.begin, stretch.end - stretch.begin);
}

SourcePlace SourceMap::placeOf(Stretch stretch, const std::string& file) const {
    const std::string_view before = textOf({0, stretch.begin});
    const std::size_t start = before.rfind('\n') + 1;
    const std::size_t end = std::min(written.find('\n', start), written.size());
    return {file,
            "",
            static_cast<int>(std::ranges::count(before, '\n')) + 1,
            written.substr(start, end - start),
            stretch.begin - start,
            std::min<std::size_t>(stretch.end, end) - start};
}

} // namespace td
