#pragma once

#include "engine/csharp/NameTable.h"

// The table of names takes more than TorchSharp does, so that a near miss still runs. Code that is written must keep
// to the real thing, and these are the places where the two part. tests/conformance/check-csharp finds them.
namespace td::csharp::writing {

bool isInTorchSharp(const NameRow& row);

// The type that TorchSharp insists on; empty if it is the table's.
std::string strictTypeOf(const NameRow& row, const NameParameter& parameter);

// PyTorch's default, where TorchSharp has none or another; otherwise empty.
std::string unspokenArgument(const NameRow& row, const NameParameter& parameter);

} // namespace td::csharp::writing
