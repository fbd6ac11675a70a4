# What GpuProbeTest lays out as an installed copy: a program that probes, and a pretend driver.
add_executable(print-gpu-report PrintGpuReport.cpp)
target_link_libraries(print-gpu-report PRIVATE td_backend)

add_library(pretend-driver MODULE PretendDriver.cpp)
set_target_properties(pretend-driver PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET default
                                                LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
