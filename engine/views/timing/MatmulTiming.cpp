#include "engine/views/timing/MatmulTiming.h"

#include "engine/ops/creation/Host.h"
#include "engine/session/Workspace.h"

#include <fmt/ranges.h>

namespace td {
namespace {

constexpr const char* torchTimingFunctions = R"(import time
import numpy as np
import torch

def seconds(work):
    tries = []
    for attempt in range(4):  # the first only warms up
        start = time.perf_counter()
        work()
        if torch.cuda.is_available():
            torch.cuda.synchronize()  # wait for the GPU
        tries.append(time.perf_counter() - start)
    return min(tries)

def measure(n):
    a = torch.rand(n, n, device="cpu")
    times = [seconds(lambda: a @ a)]
    if torch.cuda.is_available():
        on_gpu = a.cuda()
        times.append(seconds(lambda: on_gpu @ on_gpu))
        times.append(seconds(lambda: a.cuda().cpu()))
    return np.array(times)  # CPU, GPU, transfer
)";

constexpr const char* tensorFlowTimingFunctions = R"(import time
import numpy as np
import tensorflow as tf

def seconds(work):
    tries = []
    for attempt in range(4):  # the first only warms up
        start = time.perf_counter()
        work()[0, 0].numpy()  # reading waits for the GPU
        tries.append(time.perf_counter() - start)
    return min(tries)

def measure(n):
    with tf.device("/CPU:0"):
        a = tf.random.uniform([n, n])
        times = [seconds(lambda: a @ a)]
    if tf.config.list_physical_devices("GPU"):
        on_gpu = a.gpu()
        with tf.device("/GPU:0"):
            times.append(seconds(lambda: on_gpu @ on_gpu))
        with tf.device("/CPU:0"):
            times.append(seconds(lambda: a.gpu().cpu()))
    return np.array(times)  # CPU, GPU, transfer
)";

const char* timingFunctions(Dialect dialect) {
    return dialect == Dialect::Torch ? torchTimingFunctions : tensorFlowTimingFunctions;
}

} // namespace

std::string timingScript(Dialect dialect) {
    return fmt::format("{}\nfor n in [{}]:\n    print(n, measure(n))\n", timingFunctions(dialect),
                       fmt::join(timedMatrixSizes, ", "));
}

MatmulTiming timeMatmul(const Workspace& workspace, Dialect dialect, int size) {
    std::vector<double> times;
    workspace.tryOut(fmt::format("{}\ntimes = measure({})", timingFunctions(dialect), size),
                     [&] { times = ops::toDoubles(workspace.tensor("times")); });
    return times.size() == 3 ? MatmulTiming{size, times[0], times[1], times[2]} : MatmulTiming{size, times.at(0)};
}

} // namespace td
