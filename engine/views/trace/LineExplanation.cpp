#include "engine/views/trace/LineExplanation.h"

#include "engine/script/host/Interpreter.h"
#include "engine/session/Annotations.h"
#include "engine/session/Workspace.h"
#include "engine/views/trace/Provenance.h"
#include "engine/views/trace/Tracer.h"

#include <algorithm>

namespace td::trace {
namespace {

// Spread over the whole tensor, and all of a small one.
std::vector<Scalar> samplesOf(const cells::Seen& seen) {
    constexpr std::int64_t mostSamples = 128;
    const Shape& shape = seen.layout.shape;
    const CellWindow whole{CellIndex(static_cast<std::size_t>(shape.rank())), {shape.begin(), shape.end()}};
    std::vector<Scalar> samples;
    const std::int64_t count = shape.count();
    const std::int64_t gap = count <= mostSamples ? 1 : (count / mostSamples) | 1;
    for (std::int64_t position = count - 1; position >= 0; position -= gap) {
        if (const std::optional<Scalar> value = seen.valueAt(seen.addressOf(Shape(whole.cellAt(position))))) {
            samples.push_back(*value);
        }
    }
    return samples;
}

bool nameHasMovedOn(const Workspace& workspace, const TracedTensor& traced) {
    const auto isWordLetter = [](unsigned char letter) {
        return std::isalnum(letter) || letter == '_' || letter > 127;
    };
    if (traced.isNumber || !std::ranges::all_of(traced.name, isWordLetter)) {
        return false;
    }
    const std::vector<NamedTensor> now = tensorsIn("", workspace.interpreter().global(script::Name(traced.name)));
    return now.size() == 1 && (&now[0].tensor.storage() != traced.seen.place->storage.get() ||
                               now[0].tensor.storage().version() != traced.seen.version ||
                               !haveOneLayout(traced.seen, now[0].tensor.layout()));
}

Text remarkOn(const TracedStep& step) {
    if (step.ranLoop) {
        return Text("This ran too many operations to follow, as a training loop does. Type the lines inside it one at "
                    "a time to see their cells.");
    }
    if (std::ranges::all_of(step.results,
                            [](const TracedTensor& result) { return result.seen.layout.shape.count() == 0; })) {
        return Text("The result has no cells, because one of its axes has size 0.");
    }
    if (step.operands.empty()) {
        return Text("No tensor went in: the values were typed, counted, drawn at random or loaded.");
    }
    const auto takesPart = [&](const TracedTensor& operand) {
        const auto isIt = [&](const cells::Seen& seen) { return seen.place == operand.seen.place; };
        const auto readsIt = [&](const cells::Rule* rule) {
            return std::ranges::any_of(rule->inputs, isIt, &cells::Walk::tensor);
        };
        return std::ranges::any_of(step.results, isIt, &TracedTensor::seen) || std::ranges::any_of(step.rules, readsIt);
    };
    return std::ranges::any_of(step.operands, takesPart) ? Text()
                                                         : Text("No cells can be followed here: this step uses only "
                                                                "the shape, or reads the cells as Python numbers.");
}

// An axis without a label takes that of the axis whose colour it has.
void shareLabels(std::vector<Panel>& panels) {
    std::map<int, std::string> labelOfColour;
    for (const Panel& panel : panels) {
        for (std::size_t axis = 0; axis < panel.labels.size(); ++axis) {
            if (!panel.labels[axis].empty()) {
                labelOfColour.emplace(panel.colours[axis], panel.labels[axis]);
            }
        }
    }
    for (Panel& panel : panels) {
        const bool hasOwn = std::ranges::any_of(panel.labels, [](const std::string& label) { return !label.empty(); });
        for (std::size_t axis = 0; axis < panel.labels.size() && !hasOwn && panel.isResult; ++axis) {
            panel.labels[axis] = labelOfColour[panel.colours[axis]];
        }
    }
}

ExplainedStep outlineOf(const Workspace& workspace, const TracedStep& step) {
    ExplainedStep outline{step.text, step.begin, step.end, step.symbol, {}, isPointwise(step), remarkOn(step)};
    const std::vector<std::vector<int>> colours = axisColoursOf(step);
    for (const std::vector<TracedTensor>* side : {&step.operands, &step.results}) {
        for (const TracedTensor& traced : *side) {
            const Shape& shape = traced.seen.layout.shape;
            const Shape& shown = outline.isPointwise && !traced.isNumber ? step.results[0].seen.layout.shape : shape;
            Panel panel{traced.name, {shape.begin(), shape.end()}, {shown.begin(), shown.end()}, traced.seen.dtype};
            panel.isResult = side == &step.results;
            panel.isNumber = traced.isNumber;
            panel.isEarlier = nameHasMovedOn(workspace, traced);
            panel.colours = traced.isNumber ? std::vector<int>() : colours[outline.panels.size()];
            panel.labels = workspace.annotations().axisLabels.of(traced.name, panel.shape.size());
            panel.labels.insert(panel.labels.begin(), panel.shownShape.size() - panel.shape.size(), "");
            panel.samples = samplesOf(traced.seen);
            panel.hasValues = shape.count() == 0 || !panel.samples.empty();
            outline.panels.push_back(std::move(panel));
        }
    }
    shareLabels(outline.panels);
    return outline;
}

} // namespace

LineExplanation explainLine(const Workspace& workspace, const std::string& subject) {
    const Provenance provenance = provenanceOf(workspace, subject);
    LineExplanation explanation{subject, provenance.line, provenance.code, {}, provenance.ownStep, provenance.notice};
    for (const TracedStep& step : provenance.steps) {
        explanation.steps.push_back(outlineOf(workspace, step));
    }
    if (explanation.line == 0 && !explanation.steps.empty()) {
        explanation.steps[0].remark = {};
    }
    const std::deque<TracedLine>& lines = Tracer::linesOf(workspace);
    explanation.namelessLine = !lines.empty() && lines.back().isNameless ? lines.back().number : 0;
    return explanation;
}

std::int64_t CellWindow::cellCount() const {
    return Shape(counts).count();
}

CellIndex CellWindow::cellAt(std::int64_t position) const {
    CellIndex cell = first;
    for (std::size_t axis = cell.size(); axis-- > 0;) {
        cell[axis] += position % counts[axis];
        position /= counts[axis];
    }
    return cell;
}

bool CellWindow::holds(const CellIndex& cell) const {
    CellWindow moved = *this;
    moved.reveal(cell);
    return moved.first == first;
}

void CellWindow::reveal(const CellIndex& cell) {
    for (std::size_t axis = 0; axis < cell.size(); ++axis) {
        first[axis] = std::min(cell[axis], std::max(first[axis], cell[axis] - counts[axis] + 1));
    }
}

} // namespace td::trace
