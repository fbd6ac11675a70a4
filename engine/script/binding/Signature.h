#pragma once

#include "engine/script/values/Value.h"

namespace td::script {

// A native function's parameters, parsed from the text that NativeFunction describes.
class Signature {
public:
    struct Parameter {
        std::string name;
        std::vector<Name> keywords; // none if it is positional only
        std::string defaultText;
        Value defaultValue = Value::absent();
    };

    // Parsed once for the process, and never freed, so that its defaults are permanent.
    static const Signature& of(const std::string& text);

    // The parameter's position, or -1.
    int positionOfKeyword(Name keyword) const;
    bool isUnsupported(std::size_t position) const { return (unsupported >> position & 1U) != 0; }
    // The first names of the supported parameters that may be given by keyword.
    std::vector<std::string> keywordNames() const;

    std::vector<Parameter> parameters;
    std::size_t positionalCount = 0;
    bool takesRest = false;
    bool takesExtraKeywords = false;
    std::uint32_t unsupported = 0; // a bit for each parameter
    std::string shown;

private:
    explicit Signature(std::string_view text);
    void addParameter(std::string_view text);
    void show(std::string_view piece);
};

} // namespace td::script
