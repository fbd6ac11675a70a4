#pragma once

#include "engine/base/Ref.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

struct pcre2_real_code_8;

namespace td::script {

// One of Python's regular expressions, run by PCRE2. Stop reaches a search however it backtracks.
class Regex final : public Counted {
public:
    // Python's numbers.
    enum Flag { IgnoreCase = 2, Multiline = 8, DotAll = 16, Unicode = 32, Verbose = 64, Ascii = 256 };
    enum class Anchor { None, Start, Both };
    // The start and the end in bytes of the match and then of each group; npos for one that took no part.
    using Offsets = std::vector<std::size_t>;

    // Throws re.error.
    Regex(std::string_view pattern, int flags, bool isText);
    ~Regex() override;

    std::size_t groupCount() const { return groupCount_; }
    const std::map<std::string, std::size_t, std::less<>>& groupNames() const { return groupNames_; }

    // Whether it matches from `start` on. `mustAdvance` passes over an empty match at `start`.
    bool search(std::string_view subject, std::size_t start, Anchor anchor, bool mustAdvance, Offsets& found) const;

private:
    pcre2_real_code_8* compile(bool isPolled) const;

    std::string translated_;
    std::uint32_t options_;
    pcre2_real_code_8* quick_;
    mutable pcre2_real_code_8* polled_ = nullptr; // with a callout before each item, for a search that takes long
    std::size_t groupCount_ = 0;
    std::map<std::string, std::size_t, std::less<>> groupNames_;
};

} // namespace td::script
