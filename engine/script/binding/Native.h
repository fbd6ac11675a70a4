#pragma once

// All that a file of native functions and types needs.
#include "engine/script/host/Interpreter.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/objects/Complex.h"
#include "engine/script/values/objects/Dict.h"
#include "engine/script/values/objects/Sequence.h"
#include "engine/script/values/objects/Slice.h"
#include "engine/script/values/objects/Str.h"
