#include "engine/nn/Layers.h"
