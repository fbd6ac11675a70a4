#include "engine/script/modules/regex/Pattern.h"

#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>

namespace td::script {
namespace {

constexpr std::size_t noOffset = std::string::npos;

std::string_view bytesOfSource(const Value& source) {
    if (!source.as<Str>() && !source.as<Bytes>()) {
        throw typeError(Text("a regular expression works on a str or bytes, not on a '{}'.", typeName(source)));
    }
    return source.as<Str>() ? source.as<Str>()->text() : source.as<Bytes>()->bytes();
}

// Moves the flags of a leading (?aiu) into `flags`, since PCRE2 does not know them all.
std::string_view withoutLeadingFlags(std::string_view pattern, int& flags) {
    constexpr std::string_view letters = "imsuxa";
    constexpr int meanings[] = {Regex::IgnoreCase, Regex::Multiline, Regex::DotAll, 0, Regex::Verbose, Regex::Ascii};
    const std::size_t end = pattern.find_first_not_of(letters, 2);
    if (!pattern.starts_with("(?") || end == noOffset || end == 2 || pattern[end] != ')') {
        return pattern;
    }
    for (const char letter : pattern.substr(2, end - 2)) {
        flags |= meanings[letters.find(letter)];
    }
    return pattern.substr(end + 1);
}

int allFlags(const Value& source, int flags) {
    withoutLeadingFlags(bytesOfSource(source), flags);
    return flags | (source.as<Str>() && !(flags & Regex::Ascii) ? Regex::Unicode : 0);
}

Value groupsOfMatch(Call& c) {
    const Match& match = c.self<Match>();
    Values groups;
    for (const Value& group : c.rest()) {
        groups.push_back(match.group(match.pattern->groupNumber(group)));
    }
    return groups.empty() ? match.group(0) : groups.size() == 1 ? groups[0] : makeTuple(std::move(groups));
}

Value positionOfGroup(const Call& c, bool isEnd) {
    return c.self<Match>().position(c.self<Match>().pattern->groupNumber(c[1]), isEnd);
}

Value namedGroupsOf(Call& c) {
    const Match& match = c.self<Match>();
    const auto groups = makeRef<Dict>();
    for (const auto& [name, number] : getAttribute(match.pattern, "groupindex").as<Dict>()->items()) {
        groups->set(name, match.group(number.asInt(), c[1]));
    }
    return groups;
}

void defineMatch(TypeBuilder& type) {
    type.method("group", "self, /, *groups", groupsOfMatch, "The text that matched, or that of a group.");
    type.method("groups", "self, default=None", [](Call& c) {
        Values groups;
        while (groups.size() < c.self<Match>().pattern->regex.groupCount()) {
            groups.push_back(c.self<Match>().group(groups.size() + 1, c[1]));
        }
        return makeTuple(std::move(groups));
    });
    type.method("groupdict", "self, default=None", namedGroupsOf);
    type.method("start", "self, group=0, /", [](Call& c) { return positionOfGroup(c, false); });
    type.method("end", "self, group=0, /", [](Call& c) { return positionOfGroup(c, true); });
    type.method("span", "self, group=0, /",
                [](Call& c) { return makeTuple({positionOfGroup(c, false), positionOfGroup(c, true)}); });
    type.method("expand", "self, template", [](Call& c) {
        const Match& match = c.self<Match>();
        std::string text;
        Replacement(*match.pattern, c[1]).appendTo(text, bytesOfSource(match.subject), match.offsets);
        return match.pattern->piece(text);
    });
    type.property("string", [](Call& c) { return c.self<Match>().subject; });
    type.property("re", [](Call& c) -> Value { return c.self<Match>().pattern; });
    type.lacks("endpos lastgroup lastindex pos regs");
}

Value remakeMatch(const RecipeParts& parts) {
    const Pattern& pattern = parts.object<Pattern>(0);
    const std::int64_t size = length(parts[1]);
    pattern.bytesOf(parts[1]);
    Regex::Offsets offsets;
    for (std::size_t at = 0; at < 2 * (pattern.regex.groupCount() + 1); ++at) {
        const std::int64_t position = parts.integer(2 + at, -1, size);
        RecipeParts::require(at % 2 == 0 ||
                             (position >= parts[1 + at].asInt() && (position < 0) == (parts[1 + at].asInt() < 0)));
        offsets.push_back(position < 0         ? noOffset
                          : parts[1].as<Str>() ? parts[1].as<Str>()->offsetOf(position)
                                               : position);
    }
    return makeRef<Match>(&pattern, parts[1], std::move(offsets));
}

const Maker regexMakers[] = {{"re.Pattern",
                              [](const RecipeParts& parts) -> Value {
                                  return makeRef<Pattern>(parts[0], static_cast<int>(parts.integer(1, 0, 511)));
                              }},
                             {"re.Match", remakeMatch}};

} // namespace

Pattern::Pattern(Value written, int given)
    : Object(scriptType), source(std::move(written)), flags(allFlags(source, given)),
      regex(withoutLeadingFlags(bytesOfSource(source), given), flags, source.as<Str>() != nullptr) {}

std::string_view Pattern::bytesOf(const Value& subject) const {
    const std::string_view bytes = bytesOfSource(subject);
    if (!subject.as<Str>() != !source.as<Str>()) {
        throw typeError("the pattern and the text must both be str, or both be bytes.");
    }
    return bytes;
}

Value Pattern::piece(std::string_view bytes) const {
    return source.as<Str>() ? Value(bytes) : makeBytes(std::string(bytes));
}

std::size_t Pattern::groupNumber(const Value& group) const {
    std::size_t number = group.isIntegral() ? group.asInt() : noOffset;
    if (const auto* name = group.as<Str>(); name && regex.groupNames().contains(name->text())) {
        number = regex.groupNames().find(name->text())->second;
    }
    if (number > regex.groupCount()) {
        throw Error("IndexError", Text("the pattern has no group {}.", script::repr(group)));
    }
    return number;
}

std::string Pattern::repr() {
    constexpr std::pair<int, const char*> names[] = {{Regex::IgnoreCase, "IGNORECASE"},
                                                     {Regex::Multiline, "MULTILINE"},
                                                     {Regex::DotAll, "DOTALL"},
                                                     {Regex::Verbose, "VERBOSE"},
                                                     {Regex::Ascii, "ASCII"}};
    std::string words;
    for (const auto& [flag, name] : names) {
        words += flags & flag ? (words.empty() ? ", re." : "|re.") + std::string(name) : "";
    }
    return "re.compile(" + script::repr(source) + words + ")";
}

const Type Match::scriptType{"re.Match", defineMatch};

Match::Match(Ref<const Pattern> pattern, Value subject, Regex::Offsets offsets)
    : Object(scriptType), pattern(std::move(pattern)), subject(std::move(subject)), offsets(std::move(offsets)) {}

Value Match::group(std::size_t number, const Value& otherwise) const {
    const std::size_t start = offsets[2 * number];
    return start == noOffset ? otherwise
                             : pattern->piece(bytesOfSource(subject).substr(start, offsets[2 * number + 1] - start));
}

std::int64_t Match::position(std::size_t number, bool isEnd) const {
    const std::size_t offset = offsets[2 * number + (isEnd ? 1 : 0)];
    const auto* text = subject.as<Str>();
    return offset == noOffset ? -1 : static_cast<std::int64_t>(text ? text->charactersBefore(offset) : offset);
}

std::string Match::repr() {
    constexpr std::size_t longestShown = 50;
    const std::string matched = script::repr(group(0));
    return fmt::format("<re.Match object; span=({}, {}), match={}>", position(0, false), position(0, true),
                       matched.substr(0, bytesOfCharacters(matched, longestShown)));
}

Recipe Match::recipe() const {
    Values parts{pattern, subject};
    for (std::size_t at = 0; at < offsets.size(); ++at) {
        parts.emplace_back(position(at / 2, at % 2 == 1));
    }
    return {"re.Match", std::move(parts)};
}

Replacement::Replacement(const Pattern& pattern, const Value& written) {
    constexpr std::string_view letters = "abfnrtv\\0", meanings{"\a\b\f\n\r\t\v\\\0", 9}, digits = "0123456789";
    const auto refuse = [&] {
        return Error("error", Text("the replacement {} has a backslash that means nothing, or names no group.",
                                   script::repr(written)));
    };
    for (std::string_view rest = pattern.bytesOf(written); !rest.empty();) {
        const std::size_t plain = std::min(rest.find('\\'), rest.size());
        parts_.back().text += rest.substr(0, plain);
        if (plain == rest.size()) {
            break;
        }
        rest.remove_prefix(plain + 1);
        const bool isBracketed = rest.starts_with("g<") && rest.find('>') != noOffset;
        const std::string group(isBracketed ? rest.substr(2, rest.find('>') - 2)
                                            : rest.substr(0, std::min<std::size_t>(rest.find_first_not_of(digits), 2)));
        if (isBracketed || (!group.empty() && group[0] != '0')) {
            const bool isNumber = !group.empty() && group.size() < 6 && group.find_first_not_of(digits) == noOffset;
            if (isNumber && std::stoul(group) > pattern.regex.groupCount()) {
                throw refuse();
            }
            parts_.back().group = pattern.groupNumber(isNumber ? Value(std::stoul(group)) : Value(group));
            parts_.emplace_back();
            rest.remove_prefix(group.size() + (isBracketed ? 3 : 0));
        } else if (!rest.empty() && letters.find(rest[0]) != noOffset && group.size() < 2) {
            parts_.back().text += meanings[letters.find(rest[0])];
            rest.remove_prefix(1);
        } else if (rest.empty() || !group.empty() || (rest[0] > 0 && isLetterCharacter(rest[0]))) {
            throw refuse();
        } else {
            parts_.back().text += '\\';
        }
    }
}

void Replacement::appendTo(std::string& text, std::string_view subject, const Regex::Offsets& offsets) const {
    for (const Part& part : parts_) {
        appendText(text, part.text);
        if (const std::size_t start = part.group == noOffset ? noOffset : offsets[2 * part.group]; start != noOffset) {
            appendText(text, subject.substr(start, offsets[2 * part.group + 1] - start));
        }
    }
}

} // namespace td::script
