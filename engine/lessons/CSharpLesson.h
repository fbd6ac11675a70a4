#pragma once

#include "engine/lessons/Lesson.h"

namespace td {

// The PyTorch lesson as C# readers see it, with every block in its place. Its code, and the code that its sentences
// quote, is TorchSharp. A block that has no such form stays Python, and says why.
Lesson inCSharp(Lesson lesson);

} // namespace td
