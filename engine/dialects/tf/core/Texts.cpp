#include "engine/dialects/tf/core/Texts.h"

#include "engine/base/Memory.h"
#include "engine/dialects/tf/core/Script.h"
#include "engine/ops/creation/Host.h"

#include <deque>

namespace td::tf {
namespace {

// It only grows, so undo has nothing to restore.
class TextTable final : public Counted {
public:
    TextTable() { numberOf(""); }
    ~TextTable() override { script::heap::shrink(bytes_); }

    std::int64_t numberOf(const std::string& text) {
        if (const auto known = numbers_.find(text); known != numbers_.end()) {
            return known->second;
        }
        const std::size_t cost = text.size() + 2 * sizeof(std::string);
        script::heap::grow(cost);
        bytes_ += cost;
        const auto number = static_cast<std::int64_t>(texts_.size());
        numbers_.emplace(texts_.emplace_back(text), number);
        return number;
    }
    const std::string& at(std::int64_t number) const { return texts_[number]; }

private:
    std::deque<std::string> texts_;
    std::unordered_map<std::string_view, std::int64_t> numbers_;
    std::size_t bytes_ = 0;
};

} // namespace

Tensor numberTexts(const std::vector<std::string>& texts, const Shape& shape) {
    TextTable& table = stateOf<TextTable>();
    std::vector<std::int64_t> numbers;
    for (const std::string& text : texts) {
        throwIfStopped();
        numbers.push_back(table.numberOf(text));
    }
    return ops::fromIntegers(numbers, shape);
}

const std::string& textNumbered(std::int64_t number) {
    return stateOf<TextTable>().at(number);
}

std::vector<std::string> textsOf(const Tensor& numbers) {
    const std::vector<std::int64_t> all = ops::toIntegers(numbers);
    std::size_t bytes = 0;
    for (const std::int64_t number : all) {
        bytes += sizeof(std::string) + textNumbered(number).size();
    }
    memory::require(bytes);
    std::vector<std::string> texts;
    for (const std::int64_t number : all) {
        texts.push_back(textNumbered(number));
    }
    return texts;
}

} // namespace td::tf
