#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/modules/regex/Pattern.h"
#include "engine/script/values/Errors.h"

#include <algorithm>

// Each search is declared once, and offered as a function of `re` and as a method of a compiled pattern.
namespace td::script {
namespace {

const Type regexErrorType{"re.error", {}, &builtinException("Exception")};

struct CompiledPatterns : Counted {
    std::map<std::tuple<std::string, int, bool>, Ref<Pattern>, std::less<>> recent;
};

Ref<Pattern> compiledPattern(const Call& c) {
    constexpr std::size_t mostKept = 256;
    constexpr int known =
        Regex::IgnoreCase | Regex::Multiline | Regex::DotAll | Regex::Unicode | Regex::Verbose | Regex::Ascii;
    const std::int64_t flags = c.declares("flags") ? c.integer("flags") : 0;
    if ((flags & ~known) != 0 || (flags != 0 && c[0].as<Pattern>())) {
        throw valueError(Text("flags={} cannot be used here.", flags));
    }
    if (auto* pattern = c[0].as<Pattern>()) {
        return pattern;
    }
    auto& recent = c.interpreter().state<CompiledPatterns>().recent;
    const bool isBytes = c[0].as<Bytes>() != nullptr;
    const std::tuple<const std::string&, int, bool> key{isBytes ? c[0].as<Bytes>()->bytes() : c.text(0), flags,
                                                        isBytes};
    if (const auto found = recent.find(key); found != recent.end()) {
        return found->second;
    }
    if (recent.size() == mostKept) {
        recent.clear();
    }
    return recent.emplace(key, makeRef<Pattern>(c[0], static_cast<int>(flags))).first->second;
}

// The matches in a call's `string`, one after another.
class Scanner {
public:
    explicit Scanner(const Call& c)
        : pattern(compiledPattern(c)), subject(c["string"]), bytes(pattern->bytesOf(subject)) {
        const auto offsetOf = [&](std::int64_t position) {
            const auto clamped = static_cast<std::size_t>(std::max<std::int64_t>(position, 0));
            return subject.as<Str>() ? subject.as<Str>()->offsetOf(clamped) : std::min(clamped, bytes.size());
        };
        if (c.declares("pos")) {
            from_ = offsetOf(c.integer("pos"));
            bytes = bytes.substr(0, c.has("endpos") ? offsetOf(c.integer("endpos")) : bytes.size());
        }
    }

    bool advance(Regex::Anchor anchor = Regex::Anchor::None) {
        if (from_ > bytes.size() || !pattern->regex.search(bytes, from_, anchor, wasEmpty_, offsets)) {
            from_ = std::string::npos;
            return false;
        }
        wasEmpty_ = offsets[0] == offsets[1];
        from_ = offsets[1];
        return true;
    }
    Value match() const { return makeRef<Match>(pattern, subject, offsets); }
    Value group(std::size_t number, const Value& otherwise) const {
        const std::size_t start = offsets[2 * number];
        return start == std::string::npos ? otherwise
                                          : pattern->piece(bytes.substr(start, offsets[2 * number + 1] - start));
    }

    Ref<Pattern> pattern;
    Value subject;
    std::string_view bytes;
    Regex::Offsets offsets;

private:
    std::size_t from_ = 0;
    bool wasEmpty_ = false;
};

template <Regex::Anchor anchor>
Value firstMatch(Call& c) {
    Scanner scanner(c);
    return scanner.advance(anchor) ? scanner.match() : Value();
}

Value allMatches(Call& c) {
    Values matches;
    for (Scanner scanner(c); scanner.advance();) {
        matches.push_back(scanner.match());
    }
    return makeIterator(std::move(matches));
}

Value allMatchedTexts(Call& c) {
    Scanner scanner(c);
    const std::size_t count = scanner.pattern->regex.groupCount();
    const Value empty = scanner.pattern->piece("");
    Values found;
    while (scanner.advance()) {
        Values groups;
        while (count > 1 && groups.size() < count) {
            groups.push_back(scanner.group(groups.size() + 1, empty));
        }
        found.push_back(count > 1 ? makeTuple(std::move(groups)) : scanner.group(count, empty));
    }
    return makeList(std::move(found));
}

Value splitAtMatches(Call& c) {
    Scanner scanner(c);
    const std::int64_t most = c.integer("maxsplit");
    Values pieces;
    std::size_t taken = 0;
    for (std::int64_t count = 0; (most == 0 || count < most) && scanner.advance(); ++count) {
        pieces.push_back(scanner.pattern->piece(scanner.bytes.substr(taken, scanner.offsets[0] - taken)));
        for (std::size_t group = 1; group <= scanner.pattern->regex.groupCount(); ++group) {
            pieces.push_back(scanner.group(group, {}));
        }
        taken = scanner.offsets[1];
    }
    pieces.push_back(scanner.pattern->piece(scanner.bytes.substr(taken)));
    return makeList(std::move(pieces));
}

template <bool alsoCounts>
Value replaceMatches(Call& c) {
    Scanner scanner(c);
    const Pattern& pattern = *scanner.pattern;
    const auto replacement = isCallable(c["repl"]) ? std::nullopt : std::optional(Replacement(pattern, c["repl"]));
    const std::int64_t most = c.integer("count");
    std::string text;
    std::size_t taken = 0;
    std::int64_t count = 0;
    for (; (most == 0 || count < most) && scanner.advance(); ++count) {
        appendText(text, scanner.bytes.substr(taken, scanner.offsets[0] - taken));
        taken = scanner.offsets[1];
        if (replacement) {
            replacement->appendTo(text, scanner.bytes, scanner.offsets);
        } else if (const Value made = call(c["repl"], {scanner.match()}); !made.isNone()) {
            appendText(text, pattern.bytesOf(made));
        }
    }
    appendText(text, scanner.bytes.substr(taken));
    return alsoCounts ? makeTuple({pattern.piece(text), count}) : pattern.piece(text);
}

Value escapedPattern(Call& c) {
    std::string escaped;
    for (const char sign : c.text(0)) {
        escaped += std::string_view("()[]{}?*+-|^$\\.&~# \t\n\r\v\f").find(sign) == std::string::npos ? "" : "\\";
        escaped += sign;
    }
    return escaped;
}

struct Search {
    const char* name;
    const char* parameters;
    PlainBody body;
    const char* help;
};

constexpr Search searches[] = {
    {"search", "string", firstMatch<Regex::Anchor::None>, "The first match anywhere in the text, or None."},
    {"match", "string", firstMatch<Regex::Anchor::Start>, "The match at the start of the text, or None."},
    {"fullmatch", "string", firstMatch<Regex::Anchor::Both>, "The match of the whole text, or None."},
    {"findall", "string", allMatchedTexts, "The text of every match, or of its groups."},
    {"finditer", "string", allMatches, "Every match."},
    {"split", "string, maxsplit=0", splitAtMatches, "The pieces between the matches."},
    {"sub", "repl, string, count=0", replaceMatches<false>, "The text with its matches replaced."},
    {"subn", "repl, string, count=0", replaceMatches<true>, "The same, and how many there were."}};

Value groupNumbersByName(Call& c) {
    const auto& names = c.self<Pattern>().regex.groupNames();
    std::vector<std::pair<std::string, std::size_t>> inOrder(names.begin(), names.end());
    std::ranges::sort(inOrder, {}, &std::pair<std::string, std::size_t>::second);
    const auto numbers = makeRef<Dict>();
    for (const auto& [name, number] : inOrder) {
        numbers->set(name, number);
    }
    return numbers;
}

void definePattern(TypeBuilder& type) {
    for (const Search& search : searches) {
        const char* window = std::string_view(search.parameters) == "string" ? ", pos=0, endpos=None" : "";
        type.method(search.name, fmt::format("self, /, {}{}", search.parameters, window), search.body, search.help);
    }
    type.property("pattern", [](Call& c) { return c.self<Pattern>().source; });
    type.property("flags", [](Call& c) -> Value { return c.self<Pattern>().flags; });
    type.property("groups", [](Call& c) -> Value { return c.self<Pattern>().regex.groupCount(); });
    type.property("groupindex", groupNumbersByName);
    type.method("__deepcopy__", "self, memo", [](Call& c) { return c[0]; });
}

} // namespace

const Type Pattern::scriptType{"re.Pattern", definePattern};

void defineReModule(ModuleBuilder& module) {
    Interpreter::current().addException(regexErrorType);
    for (const Search& search : searches) {
        module.function(search.name, fmt::format("pattern, {}, flags=0", search.parameters), search.body, search.help);
    }
    module.function(
        "compile", "pattern, flags=0", [](Call& c) -> Value { return compiledPattern(c); },
        "A pattern whose methods search.");
    module.function("escape", "pattern", escapedPattern, "A pattern that matches just this text.");
    constexpr std::tuple<const char*, const char*, int> flags[] = {
        {"IGNORECASE", "I", Regex::IgnoreCase}, {"MULTILINE", "M", Regex::Multiline}, {"DOTALL", "S", Regex::DotAll},
        {"UNICODE", "U", Regex::Unicode},       {"VERBOSE", "X", Regex::Verbose},     {"ASCII", "A", Regex::Ascii}};
    for (const auto& [name, letter, flag] : flags) {
        module.value(name, flag);
        module.alias(letter, name);
    }
    for (const Type* type : {&Pattern::scriptType, &Match::scriptType, &regexErrorType}) {
        module.type(*type);
    }
    module.lacks("DEBUG L LOCALE NOFLAG RegexFlag Scanner purge");
}

} // namespace td::script
