#include "engine/training/OwnRate.h"

#include "engine/base/TextPieces.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/script/syntax/Lexer.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/Variables.h"
#include "engine/session/Workspace.h"
#include "engine/session/runs/RunLog.h"
#include "engine/training/experiments/Catalogue.h"

#include <algorithm>

namespace td {
namespace {

struct RateTargets {
    std::string holder;
    std::vector<std::string> targets; // expressions that can be assigned
};

bool runningCodeNames(const script::Interpreter& interpreter, const std::string& name) {
    return std::ranges::any_of(interpreter.runningPrograms(), [&](const script::Program* program) {
        const std::vector<script::Token> tokens = script::tokenize(*program);
        return std::ranges::any_of(tokens, [&](const script::Token& token) {
            return token.kind == script::Token::Kind::Name && token.text == name;
        });
    });
}

std::vector<std::string> rateTargetsOfOptimizer(const std::string& name, const script::Value& value) {
    std::vector<std::string> targets;
    if (!value.isObject() || value.as<dialects::TensorValue>()) {
        return targets;
    }
    if (const script::Value groups = script::findAttribute(value, script::Name("param_groups")); !groups.isAbsent()) {
        for (std::int64_t group = 0; group < script::length(groups); ++group) {
            targets.push_back(fmt::format("{}.param_groups[{}][\"lr\"]", name, group));
        }
    } else if (!script::findAttribute(value, script::Name("apply_gradients")).isAbsent() &&
               !script::findAttribute(value, script::Name("learning_rate")).isAbsent()) {
        targets.push_back(name + ".learning_rate");
    }
    return targets;
}

std::optional<RateTargets> findRateTargets(const Workspace& workspace) {
    constexpr std::string_view usualNames[] = {"lr", "LR", "learning_rate", "LEARNING_RATE", "rate", "alpha", "eta"};
    std::optional<RateTargets> found;
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        for (const auto& [name, value] : variablesOf(interpreter)) {
            const bool isRate = value.isNumber() && std::ranges::count(usualNames, name) > 0;
            std::vector<std::string> targets = isRate ? std::vector{name} : rateTargetsOfOptimizer(name, value);
            if (!targets.empty() && (!found || !isRate) && runningCodeNames(interpreter, name)) {
                found = {name, std::move(targets)};
            }
        }
    });
    return found;
}

} // namespace

std::optional<OwnRate> findOwnRate(const Workspace& workspace) {
    const std::optional<RateTargets> found = findRateTargets(workspace);
    if (!found) {
        return std::nullopt;
    }
    OwnRate rate{found->holder};
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        rate.value = script::toDouble(interpreter.run(found->targets.front()));
    });
    return rate;
}

void changeOwnRate(const Workspace& workspace, RunLog& log, const std::string& typed) {
    const std::string rate = checkedSetting(rateParameter("0.01"), typed);
    const std::optional<RateTargets> found = findRateTargets(workspace);
    if (!found) {
        throw Error("ValueError", Text("no learning rate was found in the code that is running."));
    }
    log.wantedChange = {{{"rate", rate}}, joined(found->targets, " = ") + " = " + rate};
}

} // namespace td
