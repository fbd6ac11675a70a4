#include "engine/training/digits/NeighbourQueries.h"

#include "engine/autograd/Mode.h"
#include "engine/ops/Ops.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/Workspace.h"
#include "engine/training/experiments/Experiment.h"

#include <algorithm>

namespace td {
namespace {

// The commonest label; in a tie, the nearer one.
DigitReading votesOf(const std::vector<Neighbour>& neighbours) {
    DigitReading reading{neighbours.front().label};
    for (const Neighbour& neighbour : neighbours) {
        reading.shares.resize(std::max<std::size_t>(reading.shares.size(), neighbour.label + 1));
        reading.shares[neighbour.label] += 1 / static_cast<double>(neighbours.size());
    }
    for (const Neighbour& neighbour : neighbours) {
        reading.label =
            reading.shares[neighbour.label] > reading.shares[reading.label] ? neighbour.label : reading.label;
    }
    return reading;
}

} // namespace

Neighbourhood neighbourhoodOf(const Workspace& workspace, const DigitPixels& image) {
    const Experiment& experiment = findExperiment("nearest-neighbour");
    const Tensor known = tensorInRole(workspace, experiment, VariableRole::KnownImages);
    const Tensor labels = tensorInRole(workspace, experiment, VariableRole::KnownLabels);
    Neighbourhood found;
    std::int64_t count = 1;
    workspace.tryOut("", [&] {
        count = std::clamp<std::int64_t>(
            script::toIndex(objectInRole(workspace, experiment, VariableRole::NeighbourCount)), 1, mostNeighbours);
        found.usesL2 = script::equal(objectInRole(workspace, experiment, VariableRole::DistanceName), "l2");
    });
    const autograd::Unrecorded unrecorded;
    const Tensor asked = ops::fromBytes(image.data(), {1, std::ssize(image)}, DType::UInt8, known.device());
    const Tensor distances = ops::cdist(ops::cast(asked, known.dtype()), known, found.usesL2 ? 2 : 1);
    const ops::ValuesAndIndices nearest = ops::topk(ops::flatten(distances), count, 0, false);
    const std::vector<std::int64_t> rows = ops::toIntegers(nearest.indices);
    const std::vector<DigitPixels> pictures = digitsOf(workspace, experiment, VariableRole::KnownImages, rows);
    for (int i = 0; i < count; ++i) {
        const auto label = static_cast<std::uint8_t>(ops::select(labels, 0, rows[i]).item().toInteger());
        found.neighbours.push_back({rows[i], label, nearest.values.atFlat(i).toDouble(), pictures[i]});
    }
    found.reading = votesOf(found.neighbours);
    return found;
}

} // namespace td
