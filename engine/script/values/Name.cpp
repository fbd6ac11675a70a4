#include "engine/script/values/Name.h"

#include <deque>
#include <mutex>
#include <unordered_map>

namespace td::script {

Name::Name(std::string_view text) {
    struct Table {
        std::mutex mutex;
        std::deque<std::string> texts;
        std::unordered_map<std::string_view, const std::string*> byText;
    };
    static Table& table = *new Table; // outlives the static types that hold names
    const std::lock_guard lock(table.mutex);
    if (const auto found = table.byText.find(text); found != table.byText.end()) {
        text_ = found->second;
        return;
    }
    text_ = &table.texts.emplace_back(text);
    table.byText.emplace(*text_, text_);
}

} // namespace td::script
