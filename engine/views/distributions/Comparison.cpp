#include "engine/views/distributions/Comparison.h"

#include "engine/autograd/Mode.h"
#include "engine/base/Stop.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/shape/Views.h"
#include "engine/session/Workspace.h"

#include <algorithm>
#include <cmath>

namespace td {
namespace {

// One side's numbers, flat and on the host.
struct DrawnNumbers {
    Tensor values;
    Tensor secondDraw;
    double low = 0; // what its histogram must cover
    double high = 0;
};

void countInto(Histogram& histogram, const Tensor& values) {
    constexpr std::int64_t blockSize = 1 << 15;
    for (std::int64_t start = 0; start < values.count(); start += blockSize) {
        throwIfStopped();
        histogram.add(ops::toDoubles(ops::narrow(values, 0, start, std::min(blockSize, values.count() - start))));
    }
}

Tensor flatValuesOf(const Workspace& workspace, const std::string& name) {
    const Tensor tensor = workspace.tensor(name);
    if (tensor.count() == 0) {
        throw Error("ValueError", Text("{} is empty, so there is nothing to count.", name));
    }
    if (isComplex(tensor.dtype())) {
        throw Error("TypeError", Text("{} holds complex numbers, which do not lie along one axis.", name))
            .withHint("Make a tensor of their real parts or absolute values, and choose that.");
    }
    const autograd::Unrecorded guard;
    return ops::reshape(ops::onHost(tensor), {tensor.count()});
}

DrawnNumbers drawNumbers(const Workspace& workspace, const Comparison& comparison, std::size_t side) {
    const Sampler& sampler = comparison.samplers[side];
    if (sampler.kind == Sampler::Kind::Variable) {
        return {flatValuesOf(workspace, sampler.variable)};
    }
    checkSampler(sampler);
    const bool drawsTwice = comparison.scatter == ScatterOf::TwoDraws;
    std::string code = comparison.code(side, "first_draw");
    if (drawsTwice) {
        code += '\n' + drawCode(sampler, comparison.dialect, "second_draw", comparison.samples);
    }
    DrawnNumbers numbers;
    workspace.tryOut(code, [&] {
        numbers = {flatValuesOf(workspace, "first_draw"),
                   drawsTwice ? flatValuesOf(workspace, "second_draw") : Tensor()};
    });
    return numbers;
}

void chooseRange(DrawnNumbers& numbers, const SampleReport& report) {
    const inspect::Statistics& statistics = report.statistics;
    numbers.low = statistics.minimum;
    numbers.high = statistics.maximum;
    if (report.theory && report.theory->isFlat) {
        numbers.low = report.theory->low;
        numbers.high = report.theory->high;
    } else if (report.theory) {
        const double mean = report.theory->mean;
        const double farthest = std::max(statistics.maximum - mean, mean - statistics.minimum);
        const double reach = std::max(4.0, std::ceil(farthest / report.theory->deviation)) * report.theory->deviation;
        numbers.low = mean - reach;
        numbers.high = mean + reach;
    } else if (report.wholeNumbers) {
        numbers.low -= 0.5;
        numbers.high += 0.5;
    }
    const double size = std::max(std::abs(numbers.low), std::abs(numbers.high));
    if (!report.wholeNumbers && numbers.high - numbers.low <= std::max(size * 1e-12, 1e-200)) {
        const double reach = std::max(0.5, size * 0.05);
        numbers.low -= reach;
        numbers.high += reach;
    }
}

void measure(DrawnNumbers& numbers, const Sampler& sampler, SampleReport& report) {
    report.statistics = inspect::statisticsOf(numbers.values);
    const double size = std::max(std::abs(report.statistics.minimum), std::abs(report.statistics.maximum));
    if (report.statistics.finiteCount == 0) {
        throw Error("ValueError",
                    Text("Every value of {} is NaN or infinite, so there is nothing to count.", sampler.variable));
    }
    if (size > 1e150) {
        throw Error("ValueError", Text("{} holds values beyond 1e150, which are too large to plot.", sampler.variable));
    }
    report.theory = theoryOf(sampler);
    report.wholeNumbers = !isFloating(numbers.values.dtype()) && size <= 1e15;
    chooseRange(numbers, report);
}

void pickScatterPoints(const DrawnNumbers& numbers, ScatterOf scatter, SampleReport& report) {
    const bool meetsNext = scatter == ScatterOf::TwoDraws && !numbers.secondDraw;
    report.scatterTotal = numbers.values.count() - (meetsNext ? 1 : 0);
    const std::int64_t shown = std::min(report.scatterTotal, Comparison::mostScatterPoints);
    for (std::int64_t i = 0; i < shown; ++i) {
        const std::int64_t index = i * report.scatterTotal / shown;
        const double value = numbers.values.atFlat(index).toDouble();
        report.scatterX.push_back(scatter == ScatterOf::Index ? static_cast<double>(index) : value);
        report.scatterY.push_back(meetsNext            ? numbers.values.atFlat(index + 1).toDouble()
                                  : numbers.secondDraw ? numbers.secondDraw.atFlat(index).toDouble()
                                                       : value);
    }
}

} // namespace

std::string Comparison::code(std::size_t side, const std::string& name) const {
    return seedCode(dialect, seed) + '\n' + drawCode(samplers[side], dialect, name, samples);
}

std::array<SampleReport, 2> drawComparison(const Workspace& workspace, const Comparison& comparison) {
    std::array<SampleReport, 2> reports;
    std::array<DrawnNumbers, 2> drawn;
    for (std::size_t side = 0; side < 2; ++side) {
        try {
            drawn[side] = drawNumbers(workspace, comparison, side);
            measure(drawn[side], comparison.samplers[side], reports[side]);
        } catch (const Error& error) {
            reports[side].problem = error;
        }
    }
    for (std::size_t side = 0; side < 2; ++side) {
        SampleReport& report = reports[side];
        if (report.problem) {
            continue;
        }
        const DrawnNumbers& own = drawn[side];
        const DrawnNumbers& other = comparison.sameAxes && !reports[1 - side].problem ? drawn[1 - side] : own;
        const double width =
            (std::max(own.high, other.high) - std::min(own.low, other.low)) / static_cast<double>(comparison.bins);
        report.histogram = report.wholeNumbers ? Histogram::overWholeNumbers(own.low + 0.5, own.high - 0.5, width)
                                               : Histogram::over(own.low, own.high, width);
        countInto(report.histogram, own.values);
        pickScatterPoints(own, comparison.scatter, report);
    }
    return reports;
}

} // namespace td
