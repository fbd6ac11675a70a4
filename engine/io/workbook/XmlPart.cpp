#include "engine/io/workbook/XmlPart.h"

#include "engine/base/Stop.h"

#include <algorithm>

namespace td::io {

XmlPart::XmlPart(const ZipReader& archive, const std::string& entry) : bytes_(archive.read(entry)) {
    constexpr double bytesPerNode = 64;
    constexpr double bytesPerAttribute = 40;
    const auto countOf = [&](char sign) { return static_cast<double>(std::count(bytes_.begin(), bytes_.end(), sign)); };
    requireRoomToRead(archive.path(), static_cast<double>(bytes_.size()) + countOf('<') * bytesPerNode +
                                          countOf('=') * bytesPerAttribute);
    throwIfStopped();
    const unsigned options = pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_embed_pcdata;
    if (!document_.load_buffer_inplace(bytes_.data(), bytes_.size(), options)) {
        throw brokenCopy(archive.path(), Text("its entry {} is damaged.", entry));
    }
}

bool hasLocalName(const char* qualified, std::string_view name) {
    const std::string_view whole = qualified;
    return whole.ends_with(name) && (whole.size() == name.size() || whole[whole.size() - name.size() - 1] == ':');
}

pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node child) { return hasLocalName(child.name(), name); });
}

std::string textOfString(pugi::xml_node string) {
    std::string text;
    for (const pugi::xml_node part : string) {
        if (hasLocalName(part.name(), "t")) {
            text += part.text().get();
        } else if (hasLocalName(part.name(), "r")) {
            text += childNamed(part, "t").text().get();
        }
    }
    constexpr std::string_view escapedReturn = "_x000D_";
    for (std::size_t at = 0; (at = text.find(escapedReturn, at)) != std::string::npos;) {
        std::fill_n(text.begin() + static_cast<std::ptrdiff_t>(at), escapedReturn.size(), '\r');
    }
    std::erase(text, '\r');
    return text;
}

} // namespace td::io
