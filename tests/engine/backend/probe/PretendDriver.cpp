#include <cstdlib>

// The three calls of NVIDIA's driver that the probe makes, answered from the environment.
extern "C" {

int cuDriverGetVersion(int* version) {
    *version = std::atoi(std::getenv("PRETEND_VERSION"));
    return *version == 0;
}

int cuInit(unsigned) {
    return std::atoi(std::getenv("PRETEND_START"));
}

int cuDeviceGetCount(int* count) {
    *count = 1;
    return 0;
}
}
