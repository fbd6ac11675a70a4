#pragma once

// All that a file of native functions and types needs.
#include "engine/script/Interpreter.h"
#include "engine/script/Protocols.h"
#include "engine/script/objects/Complex.h"
#include "engine/script/objects/Dict.h"
#include "engine/script/objects/Sequence.h"
#include "engine/script/objects/Slice.h"
#include "engine/script/objects/Str.h"
