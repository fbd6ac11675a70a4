#include "engine/forms/NewTensor.h"

#include "engine/base/Memory.h"
#include "engine/base/TextPieces.h"
#include "engine/forms/DeviceCode.h"
#include "engine/forms/RecipeReader.h"
#include "engine/session/CodeBlocks.h"
#include "engine/session/Names.h"

#include <algorithm>
#include <unordered_set>

namespace td::forms {
namespace {

const Recipe& findRecipe(const std::string& name) {
    for (const Recipe& recipe : recipes()) {
        if (recipe.name == name) {
            return recipe;
        }
    }
    throw Error("ValueError", Text("There is no way called {} to make a tensor.", name));
}

std::string seedStatement(const std::string& typed, bool isTorch) {
    if (trimmed(typed).empty()) {
        return {};
    }
    return fmt::format("{}({})\n", isTorch ? "torch.manual_seed" : "tf.random.set_seed", readWholeNumber(typed));
}

void requireRoomFor(double elementCount, std::optional<DType> dtype) {
    constexpr double largestCount = 0x1p63;
    memory::require(static_cast<std::size_t>(std::min(largestCount, elementCount)),
                    sizeOf(dtype.value_or(DType::Float32)));
}

} // namespace

TensorCode writeTensorCode(const TensorOrder& order, const std::vector<VariableSummary>& variables) {
    const Recipe& recipe = findRecipe(order.recipe);
    RecipeReader reader(recipe, order, variables);
    std::string field = "name";
    try {
        const std::string name = readName(order.name);
        field.clear();
        std::string expression = recipe.write(reader);
        if (order.trainable && !reader.isTorch()) {
            expression = "tf.Variable(" + expression + ")";
        }
        field = recipe.fields.front().key;
        requireRoomFor(reader.elementCount(), order.dtype);
        field = "seed";
        const std::string seeding = recipe.isRandom ? seedStatement(order.seed, reader.isTorch()) : "";
        std::string statement = name + " = " + expression;
        if (!reader.isTorch() && !reader.device().isCpu()) {
            statement = withinDeviceScope(statement, reader.device());
        }
        return {seeding + reader.preparation() + statement, name, reader.elementCount()};
    } catch (Error& error) {
        error.operation = field.empty() ? reader.currentKey() : field;
        throw;
    }
}

std::string unusedName(const std::vector<VariableSummary>& variables) {
    constexpr int letters = 26;
    std::unordered_set<std::string_view> taken;
    for (const VariableSummary& variable : variables) {
        taken.insert(variable.name);
    }
    for (int index = 0;; ++index) {
        std::string name(1, static_cast<char>('a' + index % letters));
        if (index >= letters) {
            name += std::to_string(index / letters + 1);
        }
        if (!taken.contains(name)) {
            return name;
        }
    }
}

} // namespace td::forms
