# What GpuProbeTest lays out as an installed copy: a program that probes, and a pretend driver.
add_executable(print-gpu-report PrintGpuReport.cpp)
target_link_libraries(print-gpu-report PRIVATE td_backend)

add_library(pretend-driver MODULE PretendDriver.cpp)
set_target_properties(pretend-driver PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET default
                                                LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# With the toolkit's headers, also a module whose real dealings with CUDA are answered by a pretend runtime.
if(TARGET cuda)
    find_package(CUDAToolkit REQUIRED)
    add_library(pretend-cuda MODULE PretendRuntime.cpp "${PROJECT_SOURCE_DIR}/engine/backend/cuda/Stream.cpp")
    target_include_directories(pretend-cuda SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
    set_target_properties(pretend-cuda PROPERTIES PREFIX "" UNITY_BUILD OFF
                                                  LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    add_dependencies(pretend-driver pretend-cuda)
endif()
