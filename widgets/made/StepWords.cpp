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

QString wordedBroadcasting(const trace::StoryStep& step) {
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

QString wordedLitCells(const trace::StoryStep& step, const trace::Sight& sight, bool isResult) {
    if (!sight.isComplete) {
        return StepWords::tr("Too many cells take part to count them, and not all may be lit.");
    }
    QStringList counts;
    std::int64_t total = 0;
    bool someDecide = false;
    for (std::size_t panel = 0; panel < sight.panels.size(); ++panel) {
        if (const std::int64_t count = sight.panels[panel].litCount) {
            counts << StepWords::tr("%1 of %2").arg(wordedCount(count), shortNameOf(step.panels[panel]));
            total += count;
        }
        someDecide = someDecide || std::ranges::count(sight.panels[panel].lights, trace::Light::Deciding) > 0;
    }
    if (total == 0) {
        return isResult ? StepWords::tr("No cell of an operand goes into this one.")
                        : StepWords::tr("This cell has no part in the result.");
    }
    if (someDecide) {
        return StepWords::tr(
            "A solid outline marks a value that is used, and a dotted one a cell that helps to choose.");
    }
    if (total <= 6 && (!isResult || !sight.withNames.empty())) {
        return {};
    }
    return (isResult ? StepWords::tr("Cells that made it: %1.") : StepWords::tr("Cells that it feeds: %1."))
        .arg(counts.join(", "));
}

} // namespace

QString wordedStep(const trace::StoryStep& step) {
    QStringList shapes;
    for (const trace::Panel& panel : step.panels) {
        if (panel.isResult) {
            shapes << wordedShape(panel.shape);
        }
    }
    return QString::fromStdString(step.text).simplified() + "  →  " + shapes.join(", ");
}

QStringList wordedWorking(const trace::Sight& sight) {
    const auto equation = [&](std::initializer_list<std::string> sides) {
        QStringList shown;
        for (const std::string& side : sides) {
            // A comparison is bracketed, lest it read as one more side.
            const bool compares =
                side.find_first_of("=<>") != std::string::npos && side.back() != ']' && side != sight.cell;
            if (!side.empty() && side != sight.value) {
                shown << QString::fromStdString(compares ? "(" + side + ")" : side);
            }
        }
        return (shown << QString::fromStdString(sight.value)).join(" = ");
    };
    const QString fed = sight.fedCells.empty() ? QString() : "  →  " + QString::fromStdString(sight.fedCells);
    QStringList forms{equation({sight.cell, sight.withNames, sight.withValues}) + fed,
                      equation({sight.cell, sight.withValues})};
    // Then ever fewer of the leading terms, and the last.
    const std::string& values = sight.withValues;
    const auto depthAt = [&](std::size_t end) {
        const std::string_view before(values.data(), end);
        return std::ranges::count(before, '(') - std::ranges::count(before, ')');
    };
    for (const std::string joiner : {" + ", ", "}) {
        const std::size_t last = values.rfind(joiner);
        for (std::size_t cut = last; cut != std::string::npos && cut > 0;) {
            if (cut = values.rfind(joiner, cut - 1); cut != std::string::npos && depthAt(cut) == depthAt(last)) {
                forms << equation({sight.cell, values.substr(0, cut) + joiner + "…" + values.substr(last)});
            }
        }
    }
    return forms << equation({sight.cell});
}

QString wordedNotes(const trace::Story& story, const trace::StoryStep& step, const trace::Sight& sight,
                    const std::optional<trace::Pointer>& pointer) {
    QStringList notes{worded(story.notice), worded(step.remark)};
    if (!std::ranges::all_of(step.panels, &trace::Panel::hasValues)) {
        notes << StepWords::tr(
            "Some values were too large to keep. Assign that part of the line to a name, or try a slice.");
    }
    if (pointer && !sight.panels.empty() && story.line != 0 && step.remark.empty()) {
        notes << wordedLitCells(step, sight, step.panels[static_cast<std::size_t>(pointer->panel)].isResult);
    }
    if (step.remark.empty()) {
        notes << wordedBroadcasting(step);
    }
    notes.removeAll(QString());
    return notes.join(' ');
}

} // namespace td
