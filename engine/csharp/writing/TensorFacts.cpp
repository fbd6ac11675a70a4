#include "engine/csharp/writing/Phrase.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

// C# must name a tensor's dtype to read a number from it, and know that it is a vector to list it. What is not certain
// here is left unknown.
namespace td::csharp::writing {
namespace {

using script::isAmong;

constexpr std::string_view factories = "zeros ones empty rand randn";
constexpr std::string_view keepDTypeAndRank =
    "abs clone contiguous cpu cuda to detach requires_grad_ flip neg relu sort topk msort round floor ceil tril triu "
    "transpose permute t roll gather index_select narrow zeros_like ones_like empty_like full_like rand_like "
    "randn_like "
    "cat split chunk normal_ uniform_ zeros_ ones_ copy_ masked_fill to_dense xavier_uniform_ xavier_normal_ "
    "kaiming_uniform_ kaiming_normal_ orthogonal_ Parameter";
constexpr std::string_view keepDType =
    "reshape view flatten squeeze unsqueeze expand repeat tile stack unbind max min amax amin median pad_sequence";
constexpr std::string_view keepRank =
    "float double long int byte bool half sqrt exp log sin cos tanh sigmoid softmax log_softmax argsort cumsum cdist";
constexpr std::string_view reductions = "sum mean prod max min amax amin argmax argmin std var all any";

const ValueType* firstTensorIn(const Arguments& arguments) {
    for (const Argument& argument : arguments) {
        const ValueType& type = argument.value.type;
        if (type.isTensor() || (!type.items.empty() && type.items[0].isTensor())) {
            return type.isTensor() ? &type : &type.items[0];
        }
    }
    return nullptr;
}

bool areAllWhole(const Arguments& arguments, std::size_t first) {
    return std::ranges::all_of(
        arguments.begin() + static_cast<std::ptrdiff_t>(std::min(first, arguments.size())), arguments.end(),
        [](const Argument& argument) { return !argument.keyword.empty() || argument.value.type.isWhole(); });
}

std::string dtypeMadeBy(const std::string& name, const Arguments& arguments, const ValueType* first) {
    for (const Argument& argument : arguments) {
        if (argument.value.type.name == "ScalarType") {
            return argument.value.type.dtype;
        }
    }
    constexpr std::pair<std::string_view, const char*> casts[] = {
        {"float", "float32"}, {"double", "float64"}, {"long", "int64"},  {"int", "int32"},
        {"byte", "uint8"},    {"bool", "bool"},      {"half", "float16"}};
    if (const auto* cast = std::ranges::find(casts, name, [](const auto& each) { return each.first; });
        cast != std::end(casts)) {
        return cast->second;
    }
    if (isAmong(name, "all any eq ne lt le gt ge isnan isinf isfinite isclose signbit") ||
        name.starts_with("logical_")) {
        return "bool";
    }
    if (isAmong(name, "argmax argmin argsort randint randperm one_hot nonzero count_nonzero multinomial matrix_rank")) {
        return "int64";
    }
    if (!first) {
        const Phrase* value = argumentOf(arguments, "fill_value", 1);
        return name == "arange"          ? (areAllWhole(arguments, 0) ? "int64" : "float32")
               : name == "full" && value ? (value->type.isWhole()    ? "int64"
                                            : value->type.isNumber() ? "float32"
                                                                     : "")
               : isAmong(name, factories) || isAmong(name, "eye linspace logspace normal") ? "float32"
                                                                                           : "";
    }
    const auto differs = [&](const Argument& argument) {
        const ValueType& type = argument.value.type;
        return type.isTensor() && type.dtype != first->dtype && (type.dtype != "int64" || name == "to");
    };
    if (first->dtype.empty() || std::ranges::any_of(arguments, differs) || isAmong(name, "complex polar eig eigvals")) {
        return "";
    }
    return first->hasFractions() || isAmong(name, keepDTypeAndRank) || isAmong(name, keepDType) ? first->dtype
           : isAmong(name, "sum prod cumsum bincount") && !first->dtype.starts_with("complex")  ? "int64"
                                                                                                : "";
}

// Of sizes that are given one by one, or as one list, from `first` on.
int countOfSizes(const Arguments& arguments, std::size_t first) {
    if (first < arguments.size() && arguments[first].value.isDisplay) {
        return static_cast<int>(arguments[first].value.items.size());
    }
    const auto loose = std::ranges::count(arguments, "", &Argument::keyword) - static_cast<std::ptrdiff_t>(first);
    return loose > 0 && areAllWhole(arguments, first) ? static_cast<int>(loose) : -1;
}

int rankMadeBy(const std::string& name, const Arguments& arguments, const ValueType* first) {
    if (isAmong(name, "arange linspace randperm bincount") || (name == "flatten" && arguments.size() == 1)) {
        return 1;
    }
    if (isAmong(name, factories) || name == "reshape" || name == "view") {
        return countOfSizes(arguments, first ? 1 : 0);
    }
    const Phrase* dim = argumentOf(arguments, "dim", 1);
    if (isAmong(name, reductions) && !dim) {
        return 0;
    }
    if (!first || first->rank < 0) {
        return -1;
    }
    if (isAmong(name, reductions)) {
        return dim->type.isWhole() && arguments.size() == 2 ? first->rank - 1 : -1;
    }
    return isAmong(name, keepDTypeAndRank) || isAmong(name, keepRank) ? first->rank
           : isAmong(name, "stack unsqueeze pad_sequence")            ? first->rank + 1
                                                                      : -1;
}

} // namespace

void addTensorFacts(ValueType& result, const std::string& name, const Arguments& arguments) {
    const ValueType* first = firstTensorIn(arguments);
    const auto describe = [&](ValueType& tensor) {
        if (tensor.isTensor()) {
            tensor.dtype = dtypeMadeBy(name, arguments, first);
            tensor.rank = rankMadeBy(name, arguments, first);
        }
    };
    describe(result);
    if (result.isCollection()) {
        describe(result.items[0]);
    } else if (result.items.size() == 2 && isAmong(name, "sort topk max min median mode kthvalue cummax cummin")) {
        describe(result.items[0]);
        result.items[1] = ValueType::tensor("int64", result.items[0].rank);
    }
}

ValueType promoted(const ValueType& left, const ValueType& right) {
    if (!left.isTensor() || !right.isTensor()) {
        const ValueType& tensor = left.isTensor() ? left : right;
        const ValueType& number = left.isTensor() ? right : left;
        const bool isKept = tensor.hasFractions() || tensor.dtype.empty() || tensor.dtype.starts_with("complex") ||
                            (number.isWhole() && tensor.dtype != "bool") || number.name == "bool";
        return ValueType::tensor(isKept ? tensor.dtype : number.isWhole() ? "int64" : "float32", tensor.rank);
    }
    const auto isInteger = [](const ValueType& type) { return type.dtype.find("int") != std::string::npos; };
    return ValueType::tensor(left.dtype == right.dtype                 ? left.dtype
                             : left.hasFractions() && isInteger(right) ? left.dtype
                             : right.hasFractions() && isInteger(left) ? right.dtype
                                                                       : "",
                             std::min(left.rank, right.rank) < 0 ? -1 : std::max(left.rank, right.rank));
}

} // namespace td::csharp::writing
