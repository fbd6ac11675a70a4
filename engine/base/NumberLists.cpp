#include "engine/base/NumberLists.h"

#include "engine/base/TextPieces.h"

namespace td {

std::vector<std::string> digitsOfEach(std::span<const std::int64_t> numbers) {
    std::vector<std::string> items;
    for (const std::int64_t number : numbers) {
        items.push_back(std::to_string(number));
    }
    return items;
}

std::string commaSeparated(std::span<const std::int64_t> numbers) {
    return joined(digitsOfEach(numbers), ", ");
}

std::string pythonTuple(const std::vector<std::string>& items) {
    return "(" + joined(items, ", ") + (items.size() == 1 ? ",)" : ")");
}

std::string pythonTuple(std::span<const std::int64_t> numbers) {
    return pythonTuple(digitsOfEach(numbers));
}

} // namespace td
