#pragma once

#include "engine/io/DigitData.h"

namespace td::io {

// "MNIST", "Fashion-MNIST" or "CIFAR-10"; empty for another set.
std::string nameOf(DataSetKind kind);

// The files that a set's labels came from.
struct LabelFiles {
    FilePath train;
    FilePath test;
};

// Tells from its labels and its files' names which set `data` is, and fills in its kind, name and class names.
// A classes.txt beside the files, with a name on each line, overrides. Throws for a label that is out of range.
void nameDataSet(DigitData& data, const LabelFiles& files);

} // namespace td::io
