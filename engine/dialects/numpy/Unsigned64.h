#pragma once

#include "engine/script/binding/Native.h"

// NumPy adds uint8 values up in uint64, which no tensor has. Such a total is an int64 array marked as standing for one.
namespace td::numpy {

bool isUnsigned64(const script::Value& value);
// Marks an int64 array or scalar, and refuses one with a value that uint64 would wrap round. Others pass as they are.
script::Value asUnsigned64(const script::Value& result);
// np.dtype("uint64")
script::Value unsigned64DType();

// The body of the function or method of this name, which then gives uint64 where NumPy's does.
script::Body givingUnsigned64(std::string_view name, script::Body body);

} // namespace td::numpy
