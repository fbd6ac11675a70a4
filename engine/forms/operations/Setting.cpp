#include "engine/forms/operations/Setting.h"

#include "engine/base/NumberLists.h"
#include "engine/base/TextPieces.h"

namespace td::forms {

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
    return isTorch() ? pythonTuple(items) : "[" + joined(items, ", ") + "]";
}

std::string Setting::listOf(std::span<const std::int64_t> numbers) const {
    return listOf(digitsOfEach(numbers));
}

} // namespace td::forms
