#include "engine/ops/Registry.h"
