# For tests/gpu/check, which builds without Qt. With the other tests it is built, so that it keeps compiling, but not run.
add_executable(gpu-suite GpuSuite.cpp)
target_link_libraries(gpu-suite PRIVATE td_backend_suite)
if(TARGET tests)
    add_dependencies(tests gpu-suite)
endif()
