#include "engine/backend/Loader.h"

#include <dlfcn.h>

#include <cstdio>

int main() {
    td::backend::cpuBackend();
    if (dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD)) {
        std::puts("the driver was loaded before anyone asked");
    }
    std::puts(td::backend::probeGpu().description.worded().c_str());
}
