#include "engine/dialects/Dialects.h"

#include "engine/dialects/numpy/NumPy.h"
#include "engine/dialects/pyplot/Pyplot.h"
#include "engine/dialects/tf/TensorFlow.h"
#include "engine/dialects/torch/Torch.h"

namespace td::dialects {

void install(script::Interpreter& interpreter, Surroundings& surroundings) {
    setSurroundings(interpreter, surroundings);
    numpy::install(interpreter);
    pyplot::install(interpreter);
    torch::install(interpreter);
    tf::install(interpreter);
}

} // namespace td::dialects
