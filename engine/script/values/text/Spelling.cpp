#include "engine/script/values/text/Spelling.h"

#include "engine/script/values/text/Unicode.h"

#include <algorithm>

namespace td::script {
namespace {

// Without capitals and underscores, so that ReduceSum is next to reduce_sum.
std::u32string spellingKey(std::string_view word) {
    std::u32string key;
    for (std::size_t at = 0; at < word.size();) {
        if (const char32_t character = nextCharacter(word, at); character != '_') {
            key += lowerCharacter(character);
        }
    }
    return key;
}

// The insertions, deletions, replacements and swaps of neighbours that turn one into the other.
std::size_t editDistance(const std::u32string& from, const std::u32string& to) {
    const std::size_t width = to.size() + 1;
    std::vector<std::size_t> table((from.size() + 1) * width);
    for (std::size_t i = 0; i <= from.size(); ++i) {
        for (std::size_t j = 0; j <= to.size(); ++j) {
            std::size_t best = i + j;
            if (i > 0 && j > 0) {
                best = std::min({table[(i - 1) * width + j] + 1, table[i * width + j - 1] + 1,
                                 table[(i - 1) * width + j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            }
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                best = std::min(best, table[(i - 2) * width + j - 2] + 1);
            }
            table[i * width + j] = best;
        }
    }
    return table.back();
}

} // namespace

Text spellingHint(std::string_view written, const std::vector<std::string>& candidates) {
    constexpr std::size_t longestWord = 64;
    const std::u32string key = spellingKey(written);
    const std::size_t allowed = key.size() < 3 ? 0 : key.size() < 6 ? 1 : 2;
    const auto underscores = [](std::string_view word) { return std::ranges::count(word, '_'); };
    const std::string* nearest = nullptr;
    std::size_t nearestCost = 0;
    for (const std::string& candidate : candidates) {
        const std::u32string other = spellingKey(candidate);
        if (candidate == written || key.size() > longestWord || other.size() > key.size() + allowed ||
            key.size() > other.size() + allowed) {
            continue;
        }
        const std::size_t distance = editDistance(key, other);
        const std::size_t cost = 4 * distance + (underscores(candidate) == underscores(written) ? 0 : 2) +
                                 (candidate[0] == written[0] ? 0 : 1);
        if (distance <= allowed && !key.empty() && (!nearest || cost < nearestCost)) {
            nearest = &candidate;
            nearestCost = cost;
        }
    }
    return nearest ? Text("Did you mean {}?", *nearest) : Text();
}

bool isAmong(std::string_view word, std::string_view words) {
    for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if (end > at && (at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
            return true;
        }
    }
    return false;
}

} // namespace td::script
