#include "widgets/made/StepWords.h"

#include "widgets/controls/Wording.h"

#include <QCoreApplication>

namespace td {
namespace {

struct StepWords {
    Q_DECLARE_TR_FUNCTIONS(StepWords)
};

QString shortNameOf(const trace::Panel& panel) {
    const QString name = QString::fromStdString(panel.name).simplified();
    return name.size() > 24 ? name.left(11) + "…" + name.right(11) : name;
}

QString wordedBroadcasting(const trace::ExplainedStep& step) {
    QStringList repeats;
    for (const trace::Panel& panel : step.panels) {
        QStringList dims;
        const std::size_t added = panel.shownShape.size() - panel.shape.size();
        for (std::size_t axis = 0; axis < panel.shownShape.size(); ++axis) {
            if (panel.shownShape[axis] > (axis < added ? 1 : panel.shape[axis - added])) {
                dims << QString::number(axis);
            }
        }
        if (!dims.isEmpty()) {
            repeats << StepWords::tr("%1 is repeated along dim %2").arg(shortNameOf(panel), dims.join(", "));
        }
    }
    return repeats.isEmpty()
               ? QString()
               : StepWords::tr("Dashed cells are broadcast: %1. Nothing is copied.").arg(repeats.join("; "));
}

QString wordedLitCells(const trace::ExplainedStep& step, const trace::LitCells& litCells, bool isResult) {
    if (!litCells.isComplete) {
        return StepWords::tr("Too many cells take part to count them, and not all may be lit.");
    }
    QStringList counts;
    std::int64_t total = 0;
    bool someDecide = false;
    for (std::size_t panel = 0; panel < litCells.panels.size(); ++panel) {
        if (const std::int64_t count = litCells.panels[panel].litCount) {
            counts << StepWords::tr("%1 of %2").arg(wordedCount(count), shortNameOf(step.panels[panel]));
            total += count;
        }
        someDecide = someDecide || std::ranges::count(litCells.panels[panel].lights, trace::Light::Deciding) > 0;
    }
    if (total == 0) {
        return isResult ? StepWords::tr("No cell of an operand goes into this one.")
                        : StepWords::tr("This cell has no part in the result.");
    }
    if (someDecide) {
        return StepWords::tr(
            "A solid outline marks a value that is used, and a dotted one a cell that helps to choose.");
    }
    if (total <= 6 && (!isResult || !litCells.withNames.empty())) {
        return {};
    }
    return (isResult ? StepWords::tr("Cells that made it: %1.") : StepWords::tr("Cells that it feeds: %1."))
        .arg(counts.join(", "));
}

} // namespace

QString wordedStep(const trace::ExplainedStep& step) {
    QStringList shapes;
    for (const trace::Panel& panel : step.panels) {
        if (panel.isResult) {
            shapes << wordedShape(panel.shape);
        }
    }
    return QString::fromStdString(step.text).simplified() + "  →  " + shapes.join(", ");
}

QStringList wordedWorking(const trace::LitCells& litCells) {
    const auto equation = [&](std::initializer_list<std::string> sides) {
        QStringList shown;
        for (const std::string& side : sides) {
            // A comparison is bracketed, lest it read as one more side.
            const bool compares =
                side.find_first_of("=<>") != std::string::npos && side.back() != ']' && side != litCells.cell;
            if (!side.empty() && side != litCells.value) {
                shown << QString::fromStdString(compares ? "(" + side + ")" : side);
            }
        }
        return (shown << QString::fromStdString(litCells.value)).join(" = ");
    };
    const QString fed = litCells.fedCells.empty() ? QString() : "  →  " + QString::fromStdString(litCells.fedCells);
    QStringList forms{equation({litCells.cell, litCells.withNames, litCells.withValues}) + fed,
                      equation({litCells.cell, litCells.withValues})};
    // Then ever fewer of the leading terms, and the last.
    const std::string& values = litCells.withValues;
    const auto depthAt = [&](std::size_t end) {
        const std::string_view before(values.data(), end);
        return std::ranges::count(before, '(') - std::ranges::count(before, ')');
    };
    for (const std::string joiner : {" + ", ", "}) {
        const std::size_t last = values.rfind(joiner);
        for (std::size_t cut = last; cut != std::string::npos && cut > 0;) {
            if (cut = values.rfind(joiner, cut - 1); cut != std::string::npos && depthAt(cut) == depthAt(last)) {
                forms << equation({litCells.cell, values.substr(0, cut) + joiner + "…" + values.substr(last)});
            }
        }
    }
    return forms << equation({litCells.cell});
}

QString wordedNotes(const trace::LineExplanation& explanation, const trace::ExplainedStep& step,
                    const trace::LitCells& litCells, const std::optional<trace::Pointer>& pointer) {
    QStringList notes{worded(explanation.notice), worded(step.remark)};
    if (!std::ranges::all_of(step.panels, &trace::Panel::hasValues)) {
        notes << StepWords::tr(
            "Some values were too large to keep. Assign that part of the line to a name, or try a slice.");
    }
    if (pointer && !litCells.panels.empty() && explanation.line != 0 && step.remark.empty()) {
        notes << wordedLitCells(step, litCells, step.panels[static_cast<std::size_t>(pointer->panel)].isResult);
    }
    if (step.remark.empty()) {
        notes << wordedBroadcasting(step);
    }
    notes.removeAll(QString());
    return notes.join(' ');
}

} // namespace td
