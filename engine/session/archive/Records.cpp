#include "engine/session/archive/Records.h"

#include "engine/dialects/numpy/RandomState.h"
#include "engine/dialects/tf/functions/Random.h"
#include "engine/dialects/torch/core/Session.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/random/GeneratorState.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/session/History.h"
#include "engine/session/Workspace.h"
#include "engine/session/archive/Kinds.h"
#include "engine/session/runs/RunLog.h"
#include "engine/session/runs/RunObjects.h"

#include <algorithm>
#include <cmath>

namespace td::archive {
namespace {

struct OriginWord {
    Origin origin;
    std::string_view word;
};

constexpr OriginWord originWords[] = {{Origin::Console, "console"},
                                      {Origin::Form, "form"},
                                      {Origin::Lesson, "lesson"},
                                      {Origin::Experiment, "experiment"},
                                      {Origin::OpenedFile, "file"}};

struct StoredGenerator {
    const char* key;
    void (*exchange)(StateWords& words);
};

constexpr StoredGenerator storedGenerators[] = {
    {"torch", [](StateWords& words) { ops::exchangeState(torch::defaultGenerator(), words); }},
    {"numpy", [](StateWords& words) { numpy::exchangeState(numpy::globalRandomState(), words); }},
    {"tensorflow", tf::exchangeRandomState},
    {"python", script::exchangeRandomState},
};

constexpr std::int64_t mostStoredSteps = std::int64_t{1} << 53;

Json packedCurve(const RunCurve& curve, Packer& packer) {
    std::vector<double> points = curve.points.x();
    points.insert(points.end(), curve.points.y().begin(), curve.points.y().end());
    return {{"name", curve.name},
            {"place", curve.place},
            {"line", curve.line},
            {"points", packer.packNumbers(points, {2, std::ssize(curve.points.x())})}};
}

RunCurve unpackedCurve(const Json& row, Unpacker& unpacker) {
    RunCurve curve{textAt(row, "name"), textAt(row, "place"), int(integerOf(row.at("line"), 0, INT32_MAX))};
    const Tensor points = unpacker.unpackTensor(row.at("points"));
    if (points.rank() != 2 || points.size(0) != 2 || !points.isContiguous() || points.dtype() != DType::Float64) {
        throw invalidPart("points");
    }
    const std::vector<double> numbers = ops::toDoubles(points);
    const std::size_t count = numbers.size() / 2;
    for (std::size_t each = 0; each < count; ++each) {
        if (!(std::abs(numbers[each]) <= mostStoredSteps) || (each > 0 && numbers[each] < numbers[each - 1])) {
            throw invalidPart("points");
        }
        curve.points.append(numbers[each], numbers[count + each]);
    }
    return curve;
}

Json packedRun(const RunRecord& run, Packer& packer) {
    Json row = {{"number", run.number},
                {"experiment", run.recipe.experiment},
                {"dialect", keyOf(run.recipe.dialect)},
                {"settings", run.recipe.settings},
                {"changes", Json::array()},
                {"curves", Json::array()},
                {"next_step", run.nextStep},
                {"complete", run.isComplete}};
    for (const RunChange& change : run.recipe.changes) {
        row["changes"].push_back({{"step", change.step}, {"settings", change.settings}});
    }
    for (const RunCurve& curve : run.curves) {
        row["curves"].push_back(packedCurve(curve, packer));
    }
    return row;
}

RunRecord unpackedRun(const Json& row, Unpacker& unpacker) {
    RunRecord run;
    run.number = int(integerOf(row.at("number"), 1, INT32_MAX / 2));
    run.recipe.experiment = textAt(row, "experiment");
    run.recipe.dialect = textAt(row, "dialect") == "tf" ? Dialect::TensorFlow : Dialect::Torch;
    run.recipe.settings = row.at("settings").get<ExperimentSettings>();
    run.nextStep = integerOf(row.at("next_step"), 0, mostStoredSteps);
    run.isComplete = row.value("complete", false);
    for (const Json& change : listAt(row, "changes")) {
        run.recipe.changes.push_back(
            {integerOf(change.at("step"), 0, mostStoredSteps), change.at("settings").get<ExperimentSettings>()});
    }
    for (const Json& curve : listAt(row, "curves")) {
        run.curves.push_back(unpackedCurve(curve, unpacker));
    }
    return run;
}

} // namespace

std::string_view wordOf(Origin origin) {
    const auto* found = std::ranges::find(originWords, origin, &OriginWord::origin);
    return found == std::end(originWords) ? "lesson" : found->word;
}

Origin originCalled(std::string_view word, FileTrust trust) {
    const auto* found = std::ranges::find(originWords, word, &OriginWord::word);
    const Origin claimed = found == std::end(originWords) ? Origin::Lesson : found->origin;
    return trust == FileTrust::AsStored || claimed == Origin::Lesson ? claimed : Origin::OpenedFile;
}

void packHistory(const Workspace& workspace, Json& manifest, bool isTrusted) {
    Json& rows = manifest["history"] = Json::array();
    const auto add = [&](const History::Entry& entry) {
        const Origin origin = isTrusted && entry.origin == Origin::OpenedFile ? Origin::Console : entry.origin;
        rows.push_back({{"code", entry.code}, {"origin", wordOf(origin)}, {"stopped", entry.wasStopped}});
        if (!entry.csharp.empty()) {
            rows.back()["csharp"] = entry.csharp;
        }
    };
    std::ranges::for_each(workspace.history().entries(), add);
    if (const auto& underWay = workspace.history().underWay) {
        add(*underWay);
    }
}

void unpackHistory(const Json& manifest, Workspace& workspace, FileTrust trust) {
    for (const Json& row : listAt(manifest, "history")) {
        workspace.history().csharp = row.value("csharp", "");
        workspace.history().add(textAt(row, "code"), originCalled(textAt(row, "origin"), trust), {}, 0,
                                row.value("stopped", false));
    }
    workspace.history().csharp.clear();
}

void packRuns(const Workspace& workspace, Json& manifest, Packer& packer) {
    manifest["watched"] = workspace.runs().watchedNames;
    Json& rows = manifest["runs"] = Json::array();
    for (const RunRecord& run : workspace.runs().records()) {
        rows.push_back(packedRun(run, packer));
    }
}

void unpackRuns(const Json& manifest, Workspace& workspace, Unpacker& unpacker) {
    std::vector<RunRecord> runs;
    for (const Json& row : listAt(manifest, "runs")) {
        runs.push_back(unpackedRun(row, unpacker));
    }
    workspace.runs().restore(std::move(runs));
    workspace.runs().watchedNames = manifest.at("watched").get<std::vector<std::string>>();
}

void packRunObjects(script::Interpreter& interpreter, Json& manifest, Packer& packer) {
    Json& rows = manifest["run_objects"] = Json::object();
    for (const auto& [experiment, objects] : interpreter.state<RunObjects>().all()) {
        Json& row = rows[experiment] = objects ? Json::object() : Json();
        for (const auto& [name, value] : objects.value_or(RunObjects::Objects())) {
            row[name] = packer.pack(value, name);
        }
    }
}

void unpackRunObjects(const Json& manifest, script::Interpreter& interpreter, Unpacker& unpacker) {
    RunObjects& all = interpreter.state<RunObjects>();
    if (!manifest.contains("run_objects")) {
        for (const Json& run : listAt(manifest, "runs")) {
            all.set(textAt(run, "experiment"), std::nullopt);
        }
        return;
    }
    for (const auto& [experiment, row] : manifest.at("run_objects").get_ref<const Json::object_t&>()) {
        std::optional<RunObjects::Objects> objects;
        if (!row.is_null()) {
            objects.emplace();
            for (const auto& [name, packed] : row.get_ref<const Json::object_t&>()) {
                (*objects)[name] = unpacker.unpack(packed);
            }
        }
        all.set(experiment, std::move(objects));
    }
}

void packRandomState(Json& manifest) {
    for (const StoredGenerator& generator : storedGenerators) {
        StateWords words;
        generator.exchange(words);
        manifest["random"][generator.key] = words.words();
    }
}

void unpackRandomState(const Json& manifest) {
    for (const StoredGenerator& generator : storedGenerators) {
        if (manifest.at("random").contains(generator.key)) {
            StateWords words = unpackedState(manifest.at("random"), generator.key);
            generator.exchange(words);
        }
    }
}

} // namespace td::archive
