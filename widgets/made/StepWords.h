#pragma once

#include "engine/views/trace/Story.h"

#include <QStringList>

// What "How it was made" writes under its grids. All of it is plain text.
namespace td {

// "x * w → 4 × 3"
QString wordedStep(const trace::StoryStep& step);

// The pointed cell with its arithmetic, or with what it feeds: in full first, and then in ever shorter forms.
QStringList wordedWorking(const trace::Sight& sight);

// Why cells are dashed, dotted or missing, and how many are lit.
QString wordedNotes(const trace::Story& story, const trace::StoryStep& step, const trace::Sight& sight,
                    const std::optional<trace::Pointer>& pointer);

} // namespace td
