#include "engine/script/values/Name.h"

#include <deque>
#include <mutex>
#include <unordered_map>

namespace td::script {
namespace {

const std::string* interned(std::string_view text) {
    struct Table {
        std::mutex mutex;
        std::deque<std::string> texts;
        std::unordered_map<std::string_view, const std::string*> byText;
    };
    static Table& table = *new Table; // outlives the static types that hold names
    const std::lock_guard lock(table.mutex);
    if (const auto found = table.byText.find(text); found != table.byText.end()) {
        return found->second;
    }
    const std::string& kept = table.texts.emplace_back(text);
    table.byText.emplace(kept, &kept);
    return &kept;
}

} // namespace

// Each thread remembers the latest names, so that getattr() and **keywords seldom take the lock.
Name::Name(std::string_view text) {
    constexpr std::size_t remembered = 512;
    static constinit thread_local const std::string* latest[remembered] = {};
    std::size_t mixed = 0;
    for (const char letter : text) {
        mixed = mixed * 33 + static_cast<unsigned char>(letter);
    }
    const std::string*& known = latest[mixed % remembered];
    if (!known || *known != text) {
        known = interned(text);
    }
    text_ = known;
}

} // namespace td::script
