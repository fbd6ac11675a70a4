#pragma once

#include "tests/app/stress/Dice.h"

#include <QString>

namespace td::test {

// Code that makes, changes, plots, trains or deletes odd tensors under a few names, and so often fails. It names no
// file.
QString randomStatement(Dice& dice);

// What somebody might put into a field that wants a number, a shape, an index or a name.
QString randomEntry(Dice& dice);

} // namespace td::test
