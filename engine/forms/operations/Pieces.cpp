#include "engine/base/NumberLists.h"
#include "engine/base/TextPieces.h"
#include "engine/forms/operations/Setting.h"
#include "engine/script/values/text/NumberText.h"

#include <algorithm>
#include <numeric>

// Fills in a pattern, and works out its {@pieces}.
namespace td::forms {
namespace {

// Whether an operator, a dot or a bracket may stand beside the code without parentheses.
bool standsAlone(std::string_view code) {
    int depth = 0;
    for (const char letter : code) {
        depth += std::string_view("([").find(letter) != std::string_view::npos;
        depth -= std::string_view(")]").find(letter) != std::string_view::npos;
        if (depth == 0 && std::string_view(" +~").find(letter) != std::string_view::npos) {
            return false;
        }
    }
    return true;
}

std::string withoutBrackets(const std::string& code) {
    if (code.find_first_of("([") != 0) {
        return "*" + code;
    }
    const std::string items = code.substr(1, code.size() - (code.ends_with(",)") ? 3 : 2));
    return items.empty() ? "()" : items;
}

class PatternFiller {
public:
    PatternFiller(const Spelling& spelling, const Setting& setting) : spelling_(spelling), setting_(setting) {}

    std::string fill() const {
        std::string code;
        std::string_view rest = spelling_.pattern;
        for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
            const std::size_t close = rest.find('}');
            code += rest.substr(0, open);
            const std::string place(rest.substr(open + 1, close - open - 1));
            rest.remove_prefix(close + 1);
            code += place.starts_with(',')   ? optionalArgument(place, code)
                    : place.starts_with('@') ? piece(place.substr(1))
                    : place.starts_with('*') ? withoutBrackets(codeOf(place.substr(1)))
                                             : between(code, codeOf(place), rest);
        }
        return code + std::string(rest);
    }

private:
    const std::string& codeOf(const std::string& field) const { return setting_.codes.at(field); }

    static std::string between(std::string_view before, const std::string& code, std::string_view after) {
        const bool isOpened = before.ends_with('(') || before.ends_with('[') || before.ends_with(", ") ||
                              before.ends_with('=') || before.ends_with(" = ");
        const bool isArgument = isOpened && (after.empty() || after.find_first_of(")],{") == 0);
        const bool losesItsSign = code.starts_with('-') && (after.starts_with(" **") || before.ends_with('-'));
        return isArgument || (standsAlone(code) && !losesItsSign) ? code : "(" + code + ")";
    }

    std::string optionalArgument(const std::string& place, std::string_view before) const {
        const std::size_t value = place.find('=') + 1;
        const FormField& field = *std::ranges::find(spelling_.fields, place.substr(value), &FormField::name);
        const std::string& code = codeOf(field.name);
        if (replacedAll(code, "\"", "") == field.declaredDefault) {
            return {};
        }
        return place.substr(0, value).substr(before.ends_with('(') ? 2 : 0) + code;
    }

    static Error problemWith(const std::string& field, Text message) {
        return Error("ValueError", std::move(message)).withOperation(field);
    }

    std::int64_t whole(const std::string& field) const {
        const auto number = script::parseInteger(codeOf(field), 10);
        if (!number) {
            throw problemWith(field, Text("One whole number is needed here."));
        }
        return *number;
    }

    int axis(const std::string& field) const {
        const std::int64_t dim = whole(field);
        const int rank = setting_.rank();
        if (dim < -rank || dim >= rank) {
            throw problemWith(field, Text("{} has {} axes, so it has no axis {}.", setting_.subject.name, rank, dim));
        }
        return static_cast<int>(dim < 0 ? dim + rank : dim);
    }

    std::string along(const std::string& index) const {
        std::vector<std::string> indices(static_cast<std::size_t>(axis("dim")), ":");
        indices.push_back(index);
        return joined(indices, ", ");
    }

    std::string narrowed() const {
        const std::int64_t size = setting_.subject.shape[axis("dim")];
        const std::int64_t start = whole("start") + (whole("start") < 0 ? size : 0);
        if (start < 0 || whole("length") < 0 || whole("length") > size - start) {
            throw problemWith("length", Text("That reaches outside the axis, whose size is {}.", size));
        }
        return along(fmt::format("{}:{}", start, start + whole("length")));
    }

    std::string reordered(bool swaps) const {
        std::vector<std::int64_t> order(setting_.subject.shape.size());
        std::iota(order.begin(), order.end(), 0);
        if (swaps) {
            std::swap(order[axis("dim0")], order[axis("dim1")]);
        } else {
            const int moved = axis("source");
            const int place = axis("destination");
            order.erase(order.begin() + moved);
            order.insert(order.begin() + place, moved);
        }
        return setting_.listOf(order);
    }

    // The subject's shape with `sizes` in place of the axes from `first` to `last`.
    std::string reshaped(int first, int last, const std::string& sizes) const {
        if (first > last) {
            throw problemWith("end_dim", Text("The last axis to merge cannot come before the first."));
        }
        const std::span<const std::int64_t> shape = setting_.subject.shape;
        std::vector<std::string> parts{commaSeparated(shape.first(first)), sizes,
                                       commaSeparated(shape.subspan(last + 1))};
        std::erase(parts, "");
        return setting_.listOf(parts);
    }

    // A matrix counts as one image with one channel.
    std::string images() const {
        const std::string& input = codeOf("input");
        if (setting_.rank() == 2) {
            return input + (setting_.isTorch() ? "[None]" : "[None, :, :, None]");
        }
        return setting_.rank() == 3 && !setting_.isTorch() ? input + "[None]" : input;
    }

    std::string piece(const std::string& name) const {
        if (name == "sliced") {
            const std::string step = whole("step") == 1 ? "" : ":" + codeOf("step");
            return along(fmt::format("{}:{}{}", whole("start"), whole("end"), step));
        }
        if (name == "narrowed" || name == "selected") {
            return name == "narrowed" ? narrowed() : along(std::to_string(whole("index")));
        }
        if (name == "swapped" || name == "moved") {
            return reordered(name == "swapped");
        }
        if (name == "merged") {
            return setting_.rank() == 0 ? "[1]" : reshaped(axis("start_dim"), axis("end_dim"), "-1");
        }
        if (name == "divided") {
            return reshaped(axis("dim"), axis("dim"), withoutBrackets(codeOf("sizes")));
        }
        if (name == "part") {
            return setting_.rank() == 1 ? "" : "_part";
        }
        if (name == "flat") {
            return setting_.rank() == 1 ? codeOf("input") : "tf.reshape(" + codeOf("input") + ", [-1])";
        }
        return name == "images" ? images() : std::to_string(std::max(0, setting_.rank() - 1));
    }

    const Spelling& spelling_;
    const Setting& setting_;
};

} // namespace

std::string filledIn(const Spelling& spelling, const Setting& setting) {
    return PatternFiller(spelling, setting).fill();
}

} // namespace td::forms
