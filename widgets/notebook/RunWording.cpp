#include "widgets/controls/Wording.h"
#include "widgets/notebook/OutputParts.h"
#include "widgets/theme/Theme.h"

#include <algorithm>

namespace td {
namespace {

bool isLongEnoughToDraw(const CellCurve& curve) {
    constexpr std::size_t fewestPoints = 5;
    return curve.points.size() >= fewestPoints;
}

// The source and the operands. Where the editor's underline shows the only place, the source is left out.
QString detailsOfFailure(Error error, const LatestRun& run) {
    if (error.trace.size() == 1 && failedPlaceOf(run)) {
        error.trace.clear();
    }
    error.hint = {};
    error.message = {};
    return wordedInFull(error).section('\n', 1, -1, QString::SectionSkipEmpty);
}

QString wordsOnWhatIsKept(const LatestRun& run, const Outcome& outcome) {
    if (run.wasUndone) {
        return MessageOutput::tr("What this cell did has been undone.");
    }
    if (outcome.stepsKept == 0) {
        return {};
    }
    std::int64_t steps = 0;
    for (const auto& [watch, curve] : run.curves) {
        steps = isLongEnoughToDraw(curve) ? std::max(steps, static_cast<std::int64_t>(curve.points.lastX())) : steps;
    }
    return steps > 0
               ? MessageOutput::tr("What ran before it is kept, %1 training steps included.").arg(wordedCount(steps))
               : MessageOutput::tr("What ran before it is kept.");
}

} // namespace

bool hasCurves(const LatestRun& run) {
    return std::ranges::any_of(run.curves, [](const auto& entry) { return isLongEnoughToDraw(entry.second); });
}

std::shared_ptr<const pyplot::Figure> figureOfCurves(const LatestRun& run, plots::Detail detail) {
    const theme::Colours& colours = theme::colours();
    const QColor palette[] = {colours.accent, colours.second, colours.call, colours.number, colours.muted};
    pyplot::Axes axes = titledAxes(MessageOutput::tr("step"), {});
    for (const auto& [watch, curve] : run.curves) {
        if (curve.points.size() > 1) {
            axes.y.label = axes.marks.empty() ? curve.name : axes.y.label;
            axes.marks.emplace_back(styledLine(curve.points.line(detail),
                                               palette[axes.marks.size() % std::size(palette)], 1.5,
                                               QString::fromStdString(curve.name)));
        }
    }
    if (axes.marks.size() > 1) {
        axes.legend = pyplot::LegendPlace::UpperRight;
    }
    return plots::figureOf(std::move(axes));
}

const SourcePlace* failedPlaceOf(const LatestRun& run) {
    if (!run.outcome || !run.outcome->error) {
        return nullptr;
    }
    const std::vector<SourcePlace>& trace = run.outcome->error->trace;
    const auto found = std::ranges::find(trace, run.title, &SourcePlace::file);
    return found == trace.end() ? nullptr : &*found;
}

MessageOutput::Words wordsOfEnding(const LatestRun& run) {
    const Outcome outcome = run.outcome.value_or(Outcome());
    MessageOutput::Words words{.lead = MessageOutput::tr("Stopped."), .offersUndo = run.canBeUndone};

    if (outcome.error) {
        const SourcePlace* place = failedPlaceOf(run);
        const QString said = wordedBriefly(*outcome.error);
        words.isError = true;
        words.lead = QString::fromStdString(outcome.error->className);
        words.message = place ? MessageOutput::tr("at line %1: %2").arg(place->line).arg(said) : said;
        words.details = detailsOfFailure(*outcome.error, run);
    }
    words.advice = wordsOnWhatIsKept(run, outcome);
    return words;
}

MessageOutput::Words wordsOfNote(const Mistake& note, const LatestRun& run) {
    const bool isElsewhere = note.place.file != run.title;
    return {.lead =
                isElsewhere ? MessageOutput::tr("Note:") : MessageOutput::tr("Note on line %1:").arg(note.place.line),
            .message = worded(note.message),
            .details = isElsewhere ? QString::fromStdString(note.place.lineText).trimmed() : QString(),
            .advice = worded(note.hint)};
}

} // namespace td
