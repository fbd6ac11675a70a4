# The same sources, once for each instruction set. They are optimised in every build type: nobody can wait for less.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)

function(tensordesk_cpu_module name)
    tensordesk_module(${name} ${sources})
    target_link_libraries(${name} PRIVATE Eigen3::Eigen Threads::Threads)
    target_compile_definitions(${name} PRIVATE EIGEN_FAST_MATH=0 EIGEN_DONT_PARALLELIZE NDEBUG)
    target_compile_options(${name} PRIVATE -O2 -g0 -fno-math-errno -fno-trapping-math -Wno-ignored-attributes
                                           $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic> ${ARGN})
endfunction()

tensordesk_cpu_module(cpu-baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    tensordesk_cpu_module(cpu-avx2 -mavx2 -mfma)
endif()
