#pragma once

#include "engine/script/binding/Native.h"

// The names of the script language that every part of this dialect uses.
namespace td::torch {

using script::BinaryOperator;
using script::Call;
using script::Dict;
using script::Instance;
using script::makeList;
using script::makeTuple;
using script::ModuleBuilder;
using script::Name;
using script::Type;
using script::TypeBuilder;
using script::Value;
using script::Values;

} // namespace td::torch
