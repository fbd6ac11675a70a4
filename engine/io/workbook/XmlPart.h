#pragma once

#include "engine/io/Zip.h"

#include <pugixml.hpp>

namespace td::io {

// One XML file of a workbook, parsed once the memory that this takes is known to be there.
class XmlPart {
public:
    XmlPart(const ZipReader& archive, const std::string& entry);

    pugi::xml_node root() const { return document_.document_element(); }

private:
    std::string bytes_; // into which the document points
    pugi::xml_document document_;
};

// These go by the name without its prefix, since some programs write <x:row> for <row>.
bool hasLocalName(const char* qualified, std::string_view name);
pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name);

// The text of a string, whose parts may differ in style. Its phonetic guides are left out.
std::string textOfString(pugi::xml_node string);

} // namespace td::io
