#include "engine/session/Annotations.h"

namespace td {

std::vector<std::string> VariableLabels::of(const std::string& name, std::size_t count) const {
    const auto found = byName.find(name);
    return found != byName.end() && found->second.size() == count ? found->second : std::vector<std::string>(count);
}

void Annotations::rememberCodes(const std::shared_ptr<const io::TableCodes>& codes) {
    if (codes) {
        std::erase_if(importedCodes, [&](const auto& earlier) {
            return earlier->source == codes->source && earlier->names == codes->names;
        });
        importedCodes.push_back(codes);
    }
}

} // namespace td
