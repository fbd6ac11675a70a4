# Code for the oldest cards that CUDA 13 supports, which the driver translates for newer ones at the first start.
# -DCMAKE_CUDA_ARCHITECTURES=native saves that wait.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
    set(CMAKE_CUDA_ARCHITECTURES 75)
endif()
if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
    find_program(CMAKE_CUDA_COMPILER nvcc PATHS /usr/local/cuda/bin REQUIRED)
endif()
enable_language(CUDA)
# Debian 12's CMake does not know yet that nvcc takes C++20.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
find_package(CUDAToolkit 12 REQUIRED)
set(cudaMajor ${CUDAToolkit_VERSION_MAJOR} PARENT_SCOPE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cu *.h)
tensordesk_module(cuda ${sources})
set_target_properties(cuda PROPERTIES CUDA_STANDARD 20 CUDA_VISIBILITY_PRESET hidden UNITY_BUILD OFF)
target_link_libraries(cuda PRIVATE CUDA::cublas)
# As on the CPU, nothing is fused behind our back.
target_compile_options(cuda PRIVATE --expt-relaxed-constexpr --fmad=false
                                    $<$<BOOL:${TENSORDESK_WERROR}>:--Werror=all-warnings>)
