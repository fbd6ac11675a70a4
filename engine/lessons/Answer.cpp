#include "engine/lessons/Answer.h"

#include "engine/base/NumberLists.h"
#include "engine/base/TextPieces.h"
#include "engine/ops/creation/Host.h"
#include "engine/script/values/Protocols.h"
#include "engine/views/inspect/Tile.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace td {
namespace {

constexpr std::size_t bytesOfAQuotedAnswer = 120;

bool isSequenceType(const std::string& name) {
    return name == "list" || name == "tuple" || name.ends_with("Size") || name == "TensorShape";
}

bool isDictType(const std::string& name) {
    return name == "dict" || name == "defaultdict" || name == "OrderedDict" || name == "Counter";
}

bool isKeyed(const Answer& answer) {
    return isDictType(answer.typeName) || answer.typeName == "set";
}

// As Python writes them, NumPy's scalars as the plain ones that they equal, and in an order of their own.
std::map<std::string, script::Value> keysOf(const script::Value& container) {
    std::map<std::string, script::Value> keys;
    for (const script::Value& key : script::collect(container)) {
        const auto* holder = key.as<dialects::TensorValue>();
        const bool isScalar =
            holder ? holder->framework() == dialects::Framework::NumPy : script::typeName(key) == "str_";
        keys.emplace(script::repr(isScalar ? script::callMethod(key, script::Name("item")) : key), key);
    }
    return keys;
}

// Only what is wanted is looked into, so a list that holds itself comes to an end.
void addItem(Answer& answer, const script::Value& item, const Answer* wanted) {
    const std::size_t index = answer.items.size();
    const bool isWanted = !wanted || index < wanted->items.size();
    answer.items.push_back(isWanted ? answerOf(item, wanted ? &wanted->items[index] : nullptr) : Answer());
}

// Its keys are `printed`, one on each line, and a dict's values are the items.
void takeKeyed(Answer& answer, const script::Value& container, const Answer* wanted) {
    std::vector<std::string> lines;
    for (const auto& [written, key] : keysOf(container)) {
        lines.push_back(written);
        if (isDictType(answer.typeName)) {
            addItem(answer, script::getItem(container, key), wanted);
        }
    }
    answer.printed = joined(lines, "\n");
}

Text kindOfAnswer(const Answer& answer) {
    if (answer.kind == Answer::Kind::Number) {
        return Text("a plain number");
    }
    if (answer.kind == Answer::Kind::Function) {
        return Text("a function or a model");
    }
    if (answer.kind != Answer::Kind::Tensor) {
        return Text("a value of type {}", answer.typeName);
    }
    switch (answer.framework) {
    case dialects::Framework::Torch: return Text("a PyTorch tensor");
    case dialects::Framework::TensorFlow: return Text("a TensorFlow tensor");
    default: return Text("a NumPy array");
    }
}

double largestOf(const std::vector<Scalar>& cells) {
    double largest = 0;
    for (const Scalar& cell : cells) {
        const double size = std::hypot(cell.toDouble(), cell.imaginary());
        largest = std::isfinite(size) ? std::max(largest, size) : largest;
    }
    return largest;
}

bool cellsAgree(const Scalar& got, const Scalar& wanted, double allowed) {
    if (got.kind() < DTypeKind::Floating && wanted.kind() < DTypeKind::Floating) {
        return got.toInteger() == wanted.toInteger();
    }
    const auto near = [&](double a, double b) {
        return a == b || std::abs(a - b) <= allowed || (std::isnan(a) && std::isnan(b));
    };
    return near(got.toDouble(), wanted.toDouble()) && near(got.imaginary(), wanted.imaginary());
}

std::string cellName(const std::string& name, const Shape& shape, std::int64_t position) {
    Shape index = shape;
    for (int axis = shape.rank() - 1; axis >= 0; --axis) {
        index[axis] = position % shape[axis];
        position /= shape[axis];
    }
    return shape.empty() ? name : name + "[" + commaSeparated(std::as_const(index)) + "]";
}

Text differenceOfCells(const std::string& name, const Answer& got, const Answer& wanted, double tolerance) {
    const double allowed = tolerance * (wanted.largestCell > 0 ? wanted.largestCell : 1);
    const auto gotAt = [&](std::size_t cell) { return spreadPosition(cell, wanted.cells.size(), got.cells.size()); };
    std::size_t count = 0;
    std::size_t first = 0;
    for (std::size_t cell = 0; cell < wanted.cells.size(); ++cell) {
        if (!cellsAgree(got.cells[gotAt(cell)], wanted.cells[cell], allowed) && count++ == 0) {
            first = cell;
        }
    }
    if (count == 0) {
        return {};
    }
    const Text cell(
        "{} is {}, and {} is wanted.", cellName(name, wanted.shape, static_cast<std::int64_t>(gotAt(first))),
        inspect::exactText(got.cells[gotAt(first)], got.dtype), inspect::exactText(wanted.cells[first], wanted.dtype));
    return count == 1 || wanted.cells.size() < got.cells.size()
               ? cell
               : Text("{} {} of the {} cells differ.", cell, count, wanted.cells.size());
}

Text differenceOfItems(const std::string& name, const Answer& got, const Answer& wanted, const Strictness& strictness) {
    if (got.items.size() != wanted.items.size()) {
        return Text("{} has {} items, and {} are wanted.", name, got.items.size(), wanted.items.size());
    }
    for (std::size_t item = 0; item < got.items.size(); ++item) {
        Text difference =
            differenceOf(fmt::format("{}[{}]", name, item), got.items[item], wanted.items[item], strictness);
        if (!difference.empty()) {
            return difference;
        }
    }
    return {};
}

Text differenceOfKeyed(const std::string& name, const Answer& got, const Answer& wanted, const Strictness& strictness) {
    if (got.printed != wanted.printed) {
        const auto listed = [](const Answer& answer) {
            return '{' + shortened(replacedAll(answer.printed, "\n", ", "), bytesOfAQuotedAnswer) + '}';
        };
        return Text("{} is {}, and {} is wanted.", isDictType(got.typeName) ? "set(" + name + ')' : name, listed(got),
                    listed(wanted));
    }
    const std::vector<std::string_view> keys = splitAt(wanted.printed, "\n");
    for (std::size_t item = 0; item < std::min({keys.size(), got.items.size(), wanted.items.size()}); ++item) {
        Text difference =
            differenceOf(fmt::format("{}[{}]", name, keys[item]), got.items[item], wanted.items[item], strictness);
        if (!difference.empty()) {
            return difference;
        }
    }
    return {};
}

} // namespace

std::size_t spreadPosition(std::size_t number, std::size_t kept, std::size_t all) {
    return kept == all || kept < 2 ? number : number * (all - 1) / (kept - 1);
}

Answer answerOf(const script::Value& value, const Answer* wanted) {
    if (value.isAbsent()) {
        return {};
    }
    Answer answer{.kind = Answer::Kind::Other, .typeName = script::typeName(value)};
    if (const auto* holder = value.as<dialects::TensorValue>()) {
        const Tensor& tensor = holder->tensor();
        const bool isNumber = holder->framework() == dialects::Framework::NumPy && tensor.rank() == 0;
        answer.kind = isNumber ? Answer::Kind::Number : Answer::Kind::Tensor;
        answer.framework = holder->framework();
        answer.shape = tensor.shape();
        answer.dtype = tensor.dtype();
        if (!wanted || wanted->shape == answer.shape) {
            answer.cells = ops::toScalars(tensor);
        }
    } else if (value.isNumber()) {
        answer.kind = Answer::Kind::Number;
        answer.cells = {value.isFloat()  ? Scalar(value.asDouble())
                        : value.isBool() ? Scalar(value.asBool())
                                         : Scalar(value.asInt())};
        answer.dtype = answer.cells[0].dtype();
    } else if (isSequenceType(answer.typeName)) {
        answer.kind = Answer::Kind::Sequence;
        for (const script::Value& item : script::collect(value)) {
            addItem(answer, item, wanted);
        }
    } else if (isKeyed(answer)) {
        takeKeyed(answer, value, wanted);
        answer.typeName = answer.typeName == "set" ? "set" : "dict";
    } else {
        answer.printed = script::repr(value);
        // A class such as int is an answer by its name.
        const bool isNamed =
            answer.printed.starts_with("<class ") && answer.printed.find("__main__") == std::string::npos;
        answer.kind = script::isCallable(value) && !isNamed ? Answer::Kind::Function : Answer::Kind::Other;
    }
    answer.largestCell = largestOf(answer.cells);
    return answer;
}

Text differenceOf(const std::string& name, const Answer& got, const Answer& wanted, const Strictness& strictness) {
    if (got.kind == Answer::Kind::Missing) {
        return Text("there is no variable called {}.", name);
    }
    const bool isTensor = wanted.kind == Answer::Kind::Tensor;
    const bool isOtherType = (isKeyed(got) || isKeyed(wanted)) && got.typeName != wanted.typeName;
    if (got.kind != wanted.kind || (isTensor && got.framework != wanted.framework) || isOtherType) {
        return Text("{} is {}, and {} is wanted.", name, kindOfAnswer(got), kindOfAnswer(wanted));
    }
    if (got.shape != wanted.shape) {
        return Text("{} has shape {}, and {} is wanted.", name, pythonTuple(got.shape), pythonTuple(wanted.shape));
    }
    if (isTensor && got.dtype != wanted.dtype) {
        return Text("{} has dtype {}, and {} is wanted.", name, nameOf(got.dtype), nameOf(wanted.dtype));
    }
    if (wanted.kind == Answer::Kind::Sequence) {
        return differenceOfItems(name, got, wanted, strictness);
    }
    if (!strictness.comparesValues || !wanted.hasValues) {
        return {};
    }
    if (isKeyed(wanted)) {
        return differenceOfKeyed(name, got, wanted, strictness);
    }
    if (!wanted.printed.empty() && got.printed != wanted.printed) {
        return Text("{} is {}, and {} is wanted.", name, shortened(got.printed, bytesOfAQuotedAnswer),
                    shortened(wanted.printed, bytesOfAQuotedAnswer));
    }
    return differenceOfCells(name, got, wanted, strictness.tolerance);
}

} // namespace td
