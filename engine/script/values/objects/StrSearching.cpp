#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/TextParts.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>
#include <array>

// The methods of str that look for something in the text.
namespace td::script {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// The part between the parameters `start` and `end`; nullopt if it would start after it ends.
std::optional<std::string_view> searchedPart(const Call& c) {
    const Str& text = c.self<Str>();
    if (!c.has(2) && !c.has(3)) {
        return text.text();
    }
    const auto count = static_cast<std::int64_t>(text.characterCount());
    const auto position = [&](std::int64_t index) {
        return index < 0 ? std::max<std::int64_t>(index + count, 0) : index;
    };
    const std::int64_t start = position(c.optionalInteger("start").value_or(0));
    const std::int64_t end = std::min(position(c.optionalInteger("end").value_or(count)), count);
    if (start > end) {
        return std::nullopt;
    }
    return std::string_view(text.text()).substr(0, text.offsetOf(end)).substr(text.offsetOf(start));
}

Value findPart(const Call& c, bool fromRight, bool mustExist) {
    const auto part = searchedPart(c);
    const std::size_t at = !part ? nowhere : fromRight ? part->rfind(c.text(1)) : part->find(c.text(1));
    if (at != nowhere) {
        return c.self<Str>().charactersBefore(part->data() + at - c.text(0).data());
    }
    if (mustExist) {
        throw valueError("substring not found.");
    }
    return -1;
}

Value countParts(Call& c) {
    const auto part = searchedPart(c);
    const std::string& wanted = c.text(1);
    if (!part || wanted.empty()) {
        return part ? countCharacters(*part) + 1 : 0;
    }
    std::int64_t count = 0;
    for (std::size_t at = part->find(wanted); at != nowhere; at = part->find(wanted, at + wanted.size())) {
        ++count;
    }
    return count;
}

Value hasAffix(const Call& c, bool atEnd) {
    const auto part = searchedPart(c);
    for (const Value& affix : c[1].as<Tuple>() ? ValueSpan(c[1].as<Tuple>()->items()) : ValueSpan(&c[1], 1)) {
        const auto* text = affix.as<Str>();
        if (!text) {
            throw c.wrongType(1, "a str or a tuple of str");
        }
        if (part && (atEnd ? part->ends_with(text->text()) : part->starts_with(text->text()))) {
            return true;
        }
    }
    return false;
}

Value replaceParts(Call& c) {
    const std::string_view text = c.text(0);
    const std::string& old = c.text(1);
    const std::string& replacement = c.text(2);
    std::string result;
    std::size_t copied = 0;
    std::size_t at = text.find(old);
    if (at != nowhere) {
        requireRoom(text.size());
        result.reserve(text.size());
    }
    for (std::int64_t left = c.integer(3); at != nowhere && left != 0; left -= left > 0 ? 1 : 0) {
        appendText(result, text.substr(copied, at - copied));
        appendText(result, replacement);
        copied = at + old.size();
        at = !old.empty()       ? text.find(old, copied)
             : at < text.size() ? at + bytesOfCharacters(text.substr(at), 1)
                                : nowhere;
    }
    appendText(result, text.substr(copied));
    return result;
}

constexpr auto isBlank = [](char32_t character) {
    constexpr char32_t lastSpace = U'\u3000';
    return character > ' ' ? character >= 0x80 && character <= lastSpace && isSpaceCharacter(character)
                           : character == ' ' || isSpaceCharacter(character);
};

// Takes characters off one end for as long as `test` holds, and returns them.
template <class Test>
[[gnu::always_inline]] inline std::string_view takeWhile(std::string_view& text, bool fromRight, Test test) {
    const std::string_view whole = text;
    std::size_t cut = fromRight ? whole.size() : 0;
    while (fromRight ? cut > 0 : cut < whole.size()) {
        const std::size_t start = fromRight ? previousCharacterStart(whole, cut) : cut;
        std::size_t end = start;
        if (!test(nextCharacter(whole, end))) {
            break;
        }
        cut = fromRight ? start : end;
    }
    const std::string_view before(whole.data(), cut), after(whole.data() + cut, whole.size() - cut);
    text = fromRight ? before : after;
    return fromRight ? after : before;
}

Value stripEnds(const Call& c, bool left, bool right) {
    std::string_view text = c.text(0);
    const auto isUnwanted = [&](char32_t character) {
        return c.has(1) ? c.text(1).find(encodeCharacter(character)) != nowhere : isBlank(character);
    };
    if (left) {
        takeWhile(text, false, isUnwanted);
    }
    if (right) {
        takeWhile(text, true, isUnwanted);
    }
    return text.size() == c.text(0).size() && c[0].exactly<Str>() ? c[0] : text;
}

const std::string& separatorOf(const Call& c) {
    if (c.text(1).empty()) {
        throw valueError("empty separator.").withHint("To get the characters one by one, write list(text).");
    }
    return c.text(1);
}

// A long text repeats its words. Those that share one object take less memory, and a dict finds them without comparing.
Values wordsOfLongText(std::string_view text) {
    std::array<const Str*, 512> latest{};
    Values words;
    for (takeWhile(text, false, isBlank); !text.empty(); takeWhile(text, false, isBlank)) {
        std::size_t size = 0, mixed = 0;
        for (; size < text.size() && static_cast<signed char>(text[size]) > ' '; ++size) { // plain ASCII
            mixed = mixed * 33 + text[size];
        }
        const char* start = text.data();
        text.remove_prefix(size);
        if (!text.empty() && text.front() != ' ') {
            size += takeWhile(text, false, [&](char32_t one) {
                        mixed = isBlank(one) ? mixed : mixed * 33 + one;
                        return !isBlank(one);
                    }).size();
        }
        const std::string_view word(start, size);
        const Str*& known = latest[mixed % latest.size()];
        if (known && known->text() == word) {
            words.emplace_back(known);
        } else {
            known = static_cast<const Str*>(words.emplace_back(word).object());
        }
    }
    return words;
}

template <bool fromRight>
Values splitAtSpaces(std::string_view text, std::uint64_t mostSplits) {
    constexpr std::size_t shortestLongText = 500;
    if (!fromRight && text.size() >= shortestLongText && mostSplits >= text.size()) {
        return wordsOfLongText(text);
    }
    Values pieces;
    for (takeWhile(text, fromRight, isBlank); !text.empty(); takeWhile(text, fromRight, isBlank)) {
        const bool isLast = pieces.size() == mostSplits;
        std::size_t count = 0;
        const std::string_view piece = takeWhile(text, fromRight, [&](char32_t one) {
            const bool belongs = isLast || !isBlank(one);
            count += belongs ? 1 : 0;
            return belongs;
        });
        pieces.push_back(makeText(piece, count));
    }
    return pieces;
}

Values splitAtSeparator(std::string_view text, std::string_view separator, std::uint64_t mostSplits, bool fromRight) {
    Values pieces;
    while (pieces.size() < mostSplits) {
        const std::size_t at = fromRight               ? text.rfind(separator)
                               : separator.size() == 1 ? text.find(separator[0])
                                                       : text.find(separator);
        if (at == nowhere) {
            break;
        }
        const std::string_view before = text.substr(0, at);
        const std::string_view after = text.substr(at + separator.size());
        pieces.emplace_back(fromRight ? after : before);
        text = fromRight ? before : after;
    }
    pieces.emplace_back(text);
    return pieces;
}

Value splitText(const Call& c, bool fromRight) {
    const auto mostSplits = static_cast<std::uint64_t>(c.integer(2)); // a negative one is as good as no limit
    Values pieces = c.has(1)    ? splitAtSeparator(c.text(0), separatorOf(c), mostSplits, fromRight)
                    : fromRight ? splitAtSpaces<true>(c.text(0), mostSplits)
                                : splitAtSpaces<false>(c.text(0), mostSplits);
    if (fromRight) {
        std::reverse(pieces.begin(), pieces.end());
    }
    return makeList(std::move(pieces));
}

Value partitionText(const Call& c, bool fromRight) {
    const Values pieces = splitAtSeparator(c.text(0), separatorOf(c), 1, fromRight);
    const Value middle = pieces.size() == 2 ? c[1] : "";
    const Value second = pieces.size() == 2 ? pieces[1] : "";
    return fromRight ? makeTuple({second, middle, pieces[0]}) : makeTuple({pieces[0], middle, second});
}

Value splitLines(Call& c) {
    constexpr std::u32string_view breaks = U"\n\r\v\f\x1c\x1d\x1e\u0085\u2028\u2029";
    Values lines;
    for (std::string_view text = c.text(0); !text.empty();) {
        const std::string_view line = takeWhile(text, false, [&](char32_t one) { return breaks.find(one) == nowhere; });
        const std::size_t breakSize = text.starts_with("\r\n") ? 2 : bytesOfCharacters(text, 1);
        lines.emplace_back(std::string_view(line.data(), line.size() + (truth(c[1]) ? breakSize : 0)));
        text.remove_prefix(breakSize);
    }
    return makeList(std::move(lines));
}

} // namespace

void defineStrSearching(TypeBuilder& type) {
    const char* search = "self, sub, start=None, end=None, /";
    type.method("find", search, [](Call& c) -> Value { return findPart(c, false, false); });
    type.method("rfind", search, [](Call& c) -> Value { return findPart(c, true, false); });
    type.method("index", search, [](Call& c) -> Value { return findPart(c, false, true); });
    type.method("rindex", search, [](Call& c) -> Value { return findPart(c, true, true); });
    type.method("count", search, countParts);
    type.method("startswith", "self, prefix, start=None, end=None, /",
                [](Call& c) -> Value { return hasAffix(c, false); });
    type.method("endswith", "self, suffix, start=None, end=None, /",
                [](Call& c) -> Value { return hasAffix(c, true); });
    type.method("replace", "self, old, new, count=-1, /", replaceParts);
    type.method("strip", "self, chars=None, /", [](Call& c) -> Value { return stripEnds(c, true, true); });
    type.method("lstrip", "self, chars=None, /", [](Call& c) -> Value { return stripEnds(c, true, false); });
    type.method("rstrip", "self, chars=None, /", [](Call& c) -> Value { return stripEnds(c, false, true); });
    type.method("removeprefix", "self, prefix, /", [](Call& c) -> Value {
        return c.text(0).starts_with(c.text(1)) ? c.text(0).substr(c.text(1).size()) : c[0];
    });
    type.method("removesuffix", "self, suffix, /", [](Call& c) -> Value {
        return c.text(0).ends_with(c.text(1)) ? c.text(0).substr(0, c.text(0).size() - c.text(1).size()) : c[0];
    });
    type.method("split", "self, sep=None, maxsplit=-1", [](Call& c) -> Value { return splitText(c, false); });
    type.method("rsplit", "self, sep=None, maxsplit=-1", [](Call& c) -> Value { return splitText(c, true); });
    type.method("partition", "self, sep, /", [](Call& c) -> Value { return partitionText(c, false); });
    type.method("rpartition", "self, sep, /", [](Call& c) -> Value { return partitionText(c, true); });
    type.method("splitlines", "self, keepends=False", splitLines);
}

} // namespace td::script
