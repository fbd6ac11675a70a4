#pragma once

#include "engine/lessons/Marker.h"

namespace td {

// The ways in which the exercise can be passed without doing it: by a given variable, one of its elements, a constant,
// or a function that nothing calls.
std::vector<Text> weaknessesOf(Marker& marker, const LessonTask& exercise, Dialect dialect);

} // namespace td
