#include "engine/forms/GraphCode.h"

#include "engine/base/NumberLists.h"
#include "engine/base/TextPieces.h"
#include "engine/forms/TypedValues.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/session/Names.h"

#include <algorithm>
#include <cmath>

namespace td::forms {
namespace {

class GraphWriter {
public:
    explicit GraphWriter(const GraphOrder& order) : order_(order), dtype_("tf." + std::string(nameOf(order.dtype))) {}

    GraphCode write() {
        try {
            require(!order_.inputs.empty() && !order_.steps.empty(), Text("A graph needs a placeholder and a step."));
            code_.built = {"graph", "session"};
            code_.building = "graph = tf.Graph()\nwith graph.as_default():\n";
            for (std::size_t row = 0; row < order_.inputs.size(); ++row) {
                addInput(order_.inputs[row], fmt::format("input{}.", row));
            }
            for (std::size_t row = 0; row < order_.steps.size(); ++row) {
                addStep(order_.steps[row], fmt::format("step{}.", row));
            }
            code_.building += "session = tf.compat.v1.Session(graph=graph)\n";
            code_.lastStep = code_.built.back();
            field_ = "result";
            code_.resultName = newName(order_.resultName);
            code_.running = fmt::format("{} = session.run({}, feed_dict={{{}}})", code_.resultName, code_.lastStep,
                                        joined(feeds_, ", "));
            return code_;
        } catch (Error& error) {
            error.operation = field_;
            throw;
        }
    }

private:
    static void require(bool holds, Text message) {
        if (!holds) {
            throw Error("ValueError", std::move(message));
        }
    }

    std::string newName(const std::string& typed) const {
        std::string name = readName(typed);
        require(std::ranges::count(code_.built, name) == 0, Text("The name {} is already used in this graph.", name));
        return name;
    }

    // In the graph's own dtype.
    std::string numberCode(std::string_view typed) const {
        const TypedNumber number = readNumber(typed);
        const bool isWhole = number.kind == TypedNumber::Kind::Integer;
        require((isWhole || number.kind == TypedNumber::Kind::Real) && std::isfinite(number.value),
                Text("An ordinary, finite number is needed here."));
        require(isFloating(order_.dtype) || (isWhole && std::abs(number.value) < 0x1p31),
                Text("{} does not fit the dtype {}.", number.code, nameOf(order_.dtype)));
        return isFloating(order_.dtype) ? script::floatRepr(number.value) : number.code;
    }

    void addInput(const GraphInput& input, const std::string& row) {
        field_ = row + "name";
        const std::string name = newName(input.name);
        field_ = row + "shape";
        std::vector<std::string> sizes;
        const std::string shape = replacedAll(replacedAll(input.shape, "×", " "), "，", " ");
        for (const std::string_view word : wordsOf(shape, " ,x()[]")) {
            const std::int64_t size = word == "None" || word == "?" ? -1 : readWholeNumber(word);
            require(size >= -1, Text("An axis cannot have the negative size {}.", size));
            sizes.push_back(size < 0 ? "None" : std::to_string(size));
        }
        const bool hasShape = !trimmed(input.shape).empty();
        field_ = row + "values";
        TypedValues values = readValues(input.values);
        if (sizes.size() == 1 && values.shape.empty()) {
            values.shape = {1};
        }
        const auto fits = [](const std::string& size, std::int64_t length) {
            return size == "None" || size == std::to_string(length);
        };
        require(!hasShape || std::ranges::equal(sizes, values.shape, fits),
                Text("These values have the shape [{}], but {} takes [{}].", commaSeparated(values.shape), name,
                     joined(sizes, ", ")));
        for (std::string& cell : values.cells) {
            cell = numberCode(cell);
        }
        code_.building += fmt::format("    {} = tf.compat.v1.placeholder({}{})\n", name, dtype_,
                                      hasShape ? ", [" + joined(sizes, ", ") + "]" : "");
        feeds_.push_back(name + ": " + listCode(values));
        code_.built.push_back(name);
    }

    std::string operandCode(const std::string& typed) const {
        const std::string_view text = trimmed(typed);
        if (std::find(code_.built.begin() + 2, code_.built.end(), text) != code_.built.end()) {
            return std::string(text);
        }
        require(text.find_first_of("0123456789.+-") == 0,
                Text("Choose a placeholder or an earlier step, or type a number."));
        return "tf.constant(" + numberCode(text) + (order_.dtype == DType::Float64 ? ", dtype=" + dtype_ : "") + ")";
    }

    void addStep(const GraphStep& step, const std::string& row) {
        using Second = GraphOperation::Second;
        field_ = row + "name";
        const std::string name = newName(step.name);
        field_ = row + "operation";
        const auto operations = graphOperations();
        const auto operation = std::ranges::find(operations, step.operation, &GraphOperation::name);
        require(operation != operations.end(), Text("“{}” is none of the choices.", step.operation));
        field_ = row + "first";
        std::string arguments = operandCode(step.first);
        field_ = row + "second";
        if (operation->second == Second::Operand) {
            arguments += ", " + operandCode(step.second);
        } else if (operation->second == Second::Axis ||
                   (operation->second == Second::OptionalAxis && !trimmed(step.second).empty())) {
            arguments += fmt::format(", axis={}", readWholeNumber(step.second));
        }
        code_.building += fmt::format("    {} = {}({})\n", name, operation->function, arguments);
        code_.built.push_back(name);
    }

    const GraphOrder& order_;
    const std::string dtype_;
    GraphCode code_;
    std::vector<std::string> feeds_;
    std::string field_;
};

} // namespace

std::span<const GraphOperation> graphOperations() {
    using enum GraphOperation::Second;
    static constexpr GraphOperation operations[] = {
        {"add", "tf.add", Operand},
        {"subtract", "tf.subtract", Operand},
        {"multiply", "tf.multiply", Operand},
        {"divide", "tf.truediv", Operand},
        {"matmul", "tf.matmul", Operand},
        {"negative", "tf.negative", Nothing},
        {"abs", "tf.abs", Nothing},
        {"square", "tf.square", Nothing},
        {"sqrt", "tf.sqrt", Nothing},
        {"exp", "tf.exp", Nothing},
        {"sigmoid", "tf.sigmoid", Nothing},
        {"relu", "tf.nn.relu", Nothing},
        {"reduce_sum", "tf.reduce_sum", OptionalAxis},
        {"reduce_mean", "tf.reduce_mean", OptionalAxis},
        {"argmin", "tf.argmin", Axis},
        {"argmax", "tf.argmax", Axis},
    };
    return operations;
}

GraphCode writeGraphCode(const GraphOrder& order) {
    return GraphWriter(order).write();
}

} // namespace td::forms
