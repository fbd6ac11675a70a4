#pragma once

#include "engine/script/modules/regex/Regex.h"
#include "engine/script/values/Recipe.h"

namespace td::script {

// re.Pattern
class Pattern final : public Object {
public:
    static const Type scriptType;

    // `source` is a str or bytes.
    Pattern(Value source, int flags);

    // The bytes of a subject, which must be of the pattern's kind.
    std::string_view bytesOf(const Value& subject) const;
    // A str or bytes, as the pattern is.
    Value piece(std::string_view bytes) const;
    // A number or a name. Throws an IndexError if there is no such group.
    std::size_t groupNumber(const Value& group) const;

    std::string repr() override;
    Recipe recipe() const override { return {"re.Pattern", {source, flags}}; }

    const Value source;
    const int flags;
    const Regex regex;
};

// re.Match
class Match final : public Object {
public:
    static const Type scriptType;

    Match(Ref<const Pattern> pattern, Value subject, Regex::Offsets offsets);

    // `otherwise` for a group that took no part.
    Value group(std::size_t number, const Value& otherwise = {}) const;
    // In characters, or -1.
    std::int64_t position(std::size_t number, bool isEnd) const;

    Value getItem(const Value& key) override { return group(pattern->groupNumber(key)); }
    std::string repr() override;
    Recipe recipe() const override;

    const Ref<const Pattern> pattern;
    const Value subject;
    const Regex::Offsets offsets;
};

// A replacement such as r"\2, \g<name>".
class Replacement {
public:
    Replacement(const Pattern& pattern, const Value& written);

    void appendTo(std::string& text, std::string_view subject, const Regex::Offsets& offsets) const;

private:
    struct Part {
        std::string text;
        std::size_t group = std::string::npos; // follows the text
    };
    std::vector<Part> parts_{1};
};

} // namespace td::script
