#include "engine/workspace/forms/operations/Setting.h"

#include "engine/workspace/TextPieces.h"

namespace td::forms {
namespace {

std::vector<std::string> digitsOfEach(std::span<const std::int64_t> numbers) {
    std::vector<std::string> items;
    for (const std::int64_t number : numbers) {
        items.push_back(std::to_string(number));
    }
    return items;
}

} // namespace

bool Setting::hasFractions() const {
    return subject.dtype.find("float") != std::string::npos || subject.dtype.starts_with("complex");
}

std::string Setting::likeSubject(std::string_view usual) const {
    const bool isUsual = usual.empty() || subject.dtype.empty() || subject.dtype == usual;
    const bool namesDevice = isTorch() && !subject.device.empty() && subject.device != "cpu";
    return (isUsual ? "" : fmt::format(", dtype={}.{}", isTorch() ? "torch" : "tf", subject.dtype)) +
           (namesDevice ? fmt::format(", device=\"{}\"", subject.device) : "");
}

std::string Setting::listOf(const std::vector<std::string>& items) const {
    const std::string loose = joined(items, ", ");
    return isTorch() ? "(" + loose + (items.size() == 1 ? ",)" : ")") : "[" + loose + "]";
}

std::string Setting::listOf(std::span<const std::int64_t> numbers) const {
    return listOf(digitsOfEach(numbers));
}

std::string commaSeparated(std::span<const std::int64_t> numbers) {
    return joined(digitsOfEach(numbers), ", ");
}

} // namespace td::forms
