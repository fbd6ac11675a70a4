#include "engine/script/modules/regex/Regex.h"

#include "engine/base/Error.h"
#include "engine/base/Memory.h"
#include "engine/base/Stop.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <memory>

namespace td::script {
namespace {

Error patternError(const Text& cause) {
    return {"error", Text("this regular expression is not valid: {}.", cause)};
}

// What follows the backslash, which moves `rest` past it.
std::string translatedEscape(std::string_view& rest, bool isInClass) {
    const char letter = rest[0];
    rest.remove_prefix(1);
    if (letter == 'u' || letter == 'U') {
        const std::string_view digits = rest.substr(0, letter == 'u' ? 4 : 8);
        rest.remove_prefix(digits.size());
        return fmt::format("\\x{{{}}}", digits);
    }
    if (letter == 'v' || (letter == 'Z' && !isInClass)) {
        return letter == 'v' ? "\\x0b" : "\\z";
    }
    const bool isLetter = (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z';
    if (isLetter && std::string_view("aAbBdDfnrsStwWx").find(letter) == std::string::npos) {
        throw patternError(Text("\\{} means nothing", letter));
    }
    return {'\\', letter};
}

// Where PCRE2 would read the same text otherwise, or take more than Python does.
std::string translatedPattern(std::string_view rest, bool isVerbose) {
    std::string pattern;
    std::size_t classStart = std::string::npos; // where the items of an open [...] begin
    while (!rest.empty()) {
        const char sign = rest[0];
        const bool isInClass = classStart != std::string::npos;
        rest.remove_prefix(1);
        if (sign == '\\' && !rest.empty()) {
            pattern += translatedEscape(rest, isInClass);
        } else if (isInClass) {
            classStart = sign == ']' && pattern.size() > classStart ? std::string::npos : classStart;
            pattern +=
                sign == '[' || sign == ':' || sign == '.' || sign == '=' ? std::string{'\\', sign} : std::string{sign};
        } else if (sign == '[') {
            pattern += rest.starts_with('^') ? "[^" : "[";
            rest.remove_prefix(rest.starts_with('^') ? 1 : 0);
            classStart = pattern.size();
        } else if (sign == '#' && isVerbose && !pattern.ends_with("(?")) {
            rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
        } else if (sign == '(' && (rest.starts_with('*') || rest.starts_with("?C") || rest.starts_with("?R"))) {
            throw patternError(Text("({} means nothing", rest.substr(0, rest[0] == '*' ? 1 : 2)));
        } else {
            const std::size_t digitsEnd = rest.find_first_not_of("0123456789", 1);
            const bool lacksLeast =
                sign == '{' && rest.starts_with(',') && digitsEnd < rest.size() && rest[digitsEnd] == '}';
            pattern += lacksLeast ? "{0" : std::string{sign};
        }
    }
    return pattern;
}

int pollStop(pcre2_callout_block* /*place*/, void* /*data*/) {
    const std::atomic<bool>* flag = StopScope::flag();
    return flag && flag->load(std::memory_order_relaxed) ? PCRE2_ERROR_CALLOUT : 0;
}

// What a thread's searches share.
struct Searcher {
    Searcher() {
        constexpr std::uint32_t mostStepsUnpolled = 5'000'000;
        for (pcre2_match_context* context : {quick.get(), polled.get()}) {
            pcre2_set_callout(context, pollStop, nullptr);
            pcre2_set_match_limit(context, context == quick.get() ? mostStepsUnpolled : UINT32_MAX);
            pcre2_set_depth_limit(context, UINT32_MAX);
            pcre2_set_heap_limit(context,
                                 static_cast<std::uint32_t>(std::min<std::size_t>(memory::limit() / 4096, 1 << 21)));
        }
    }

    template <class T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;
    Owned<pcre2_match_context> quick{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    Owned<pcre2_match_context> polled{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    Owned<pcre2_match_data> data{pcre2_match_data_create(16, nullptr), pcre2_match_data_free};
};

template <class T>
T patternFact(const pcre2_code* code, std::uint32_t which) {
    T fact{};
    pcre2_pattern_info(code, which, &fact);
    return fact;
}

} // namespace

Regex::Regex(std::string_view pattern, int flags, bool isText)
    : translated_("(?C)" + translatedPattern(pattern, (flags & Verbose) != 0)), // polls at each starting place
      options_(PCRE2_ALT_CIRCUMFLEX | (isText ? PCRE2_UTF : 0) | (isText && !(flags & Ascii) ? PCRE2_UCP : 0) |
               (flags & IgnoreCase ? PCRE2_CASELESS : 0) | (flags & Multiline ? PCRE2_MULTILINE : 0) |
               (flags & DotAll ? PCRE2_DOTALL : 0) | (flags & Verbose ? PCRE2_EXTENDED : 0)),
      quick_(compile(false)), groupCount_(patternFact<std::uint32_t>(quick_, PCRE2_INFO_CAPTURECOUNT)) {
    const auto* entry = patternFact<PCRE2_SPTR>(quick_, PCRE2_INFO_NAMETABLE);
    for (auto left = patternFact<std::uint32_t>(quick_, PCRE2_INFO_NAMECOUNT); left > 0; --left) {
        groupNames_.emplace(reinterpret_cast<const char*>(entry + 2), entry[0] << 8 | entry[1]);
        entry += patternFact<std::uint32_t>(quick_, PCRE2_INFO_NAMEENTRYSIZE);
    }
}

Regex::~Regex() {
    pcre2_code_free(quick_);
    pcre2_code_free(polled_);
}

pcre2_code* Regex::compile(bool isPolled) const {
    int failure = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code* code = pcre2_compile(reinterpret_cast<PCRE2_SPTR>(translated_.data()), translated_.size(),
                                     options_ | (isPolled ? PCRE2_AUTO_CALLOUT : 0), &failure, &offset, nullptr);
    if (!code) {
        std::array<PCRE2_UCHAR, 200> words{};
        pcre2_get_error_message(failure, words.data(), words.size());
        throw patternError(Text::verbatim(reinterpret_cast<const char*>(words.data())));
    }
    if (!isPolled) {
        pcre2_jit_compile(code, PCRE2_JIT_COMPLETE);
    }
    return code;
}

bool Regex::search(std::string_view subject, std::size_t start, Anchor anchor, bool mustAdvance, Offsets& found) const {
    thread_local Searcher searcher;
    if (pcre2_get_ovector_count(searcher.data.get()) <= groupCount_) {
        searcher.data.reset(pcre2_match_data_create(static_cast<std::uint32_t>(groupCount_ + 1), nullptr));
    }
    const std::uint32_t options = PCRE2_NO_UTF_CHECK | (anchor != Anchor::None ? PCRE2_ANCHORED : 0) |
                                  (anchor == Anchor::Both ? PCRE2_ENDANCHORED : 0) |
                                  (mustAdvance ? PCRE2_NOTEMPTY_ATSTART : 0);
    const auto run = [&](const pcre2_code* code, pcre2_match_context* context) {
        return pcre2_match(code, reinterpret_cast<PCRE2_SPTR>(subject.data()), subject.size(), start, options,
                           searcher.data.get(), context);
    };
    int result = run(quick_, searcher.quick.get());
    if (result == PCRE2_ERROR_MATCHLIMIT || result == PCRE2_ERROR_JIT_STACKLIMIT) {
        polled_ = polled_ ? polled_ : compile(true);
        result = run(polled_, searcher.polled.get());
    }
    throwIfStopped();
    if (result < 0 && result != PCRE2_ERROR_NOMATCH) {
        throw Error("MemoryError", Text("this regular expression has too many ways to match the text."))
            .withHint("Avoid a repetition inside a repetition, such as (a+)+.");
    }
    if (result > 0) {
        const PCRE2_SIZE* offsets = pcre2_get_ovector_pointer(searcher.data.get());
        found.assign(offsets, offsets + 2 * static_cast<std::size_t>(result));
        found.resize(2 * (groupCount_ + 1), std::string::npos);
    }
    return result > 0;
}

} // namespace td::script
