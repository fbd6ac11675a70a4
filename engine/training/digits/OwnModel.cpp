#include "engine/training/digits/OwnModel.h"

#include "engine/dialects/torch/nn/ModuleObject.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/CodeBlocks.h"
#include "engine/session/Failures.h"
#include "engine/session/Variables.h"
#include "engine/session/Workspace.h"
#include "engine/training/Definitions.h"
#include "engine/training/experiments/Experiment.h"

#include <algorithm>

namespace td {
namespace {

// Whether the script can leave the trained network under the learner's name too.
bool isFreeInScript(script::Interpreter& interpreter, const std::string& name, Dialect dialect,
                    const DataSummary& data) {
    const std::string code = prepareExperiment(findExperiment("digits-network"), dialect, {}, data).code;
    const std::vector<std::string> used = interpreter.parse(code, "<preview>")->assignedGlobals(true);
    return name == "model" || std::ranges::count(used, name) == 0; // that setting has done its work by then
}

} // namespace

std::vector<std::string> ownModels(const Workspace& workspace, Dialect dialect) {
    std::vector<std::string> names;
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        const Definitions definitions(workspace.history(), interpreter);
        for (const auto& [name, value] : variablesOf(interpreter)) {
            const bool isTorch = value.as<torch::ModuleObject>() != nullptr;
            if (isModel(value) && isTorch == (dialect == Dialect::Torch) && definitions.has(name)) {
                names.push_back(name);
            }
        }
    });
    return names;
}

std::string definitionOfOwnModel(const Workspace& workspace, const std::string& name, Dialect dialect) {
    const DataSummary data = workspace.dataSummary();
    std::string code;
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        const script::Value model = interpreter.global(script::Name(name));
        if (model.isAbsent() || !isModel(model)) {
            throw Error("ValueError", Text("{} holds no model.", name));
        }
        code = fmt::format("def build_network():\n{}\n    return {}\n\n\n",
                           indented(Definitions(workspace.history(), interpreter).codeOf(name)), name);
        script::Value remade;
        if (const auto failure = failureOf([&] { remade = interpreter.run(code + "build_network()", "<preview>"); })) {
            throwIfStopped();
            throw Error("ValueError", Text("the code that made {} does not run again: {}", name, failure->message))
                .withHint(Text("Make it again, with all of its layers in one class or one statement."));
        }
        if (!isModel(remade)) {
            throw Error("ValueError", Text("{} holds no model.", name));
        }
        const std::int64_t classes = std::max<std::int64_t>(10, std::ssize(data.classNames));
        const script::Value lines =
            script::callMethod(interpreter.importModule("_digit_network"), script::Name("adapting_lines"),
                               {name, model, interpreter.global(script::Name("build_network")), classes});
        code += isFreeInScript(interpreter, name, dialect, data) ? "network = " + name : "network";
        code += " = build_network()";
        for (const script::Value& line : script::collect(lines)) {
            code += '\n' + script::str(line);
        }
    });
    return code;
}

std::vector<std::string> ownVariablesLostTo(const Workspace& workspace, const Submission& script) {
    std::vector<std::string> names = workspace.ownVariablesReplacedBy(script.code);
    const ExperimentSettings& settings = script.plan.recipe.settings;
    if (const auto own = settings.find("own"); own != settings.end() && std::ranges::count(names, own->second) > 0) {
        workspace.tryOut("", [&](script::Interpreter& interpreter) {
            if (Definitions(workspace.history(), interpreter).isAsMade(own->second)) {
                std::erase(names, own->second);
            }
        });
    }
    return names;
}

} // namespace td
