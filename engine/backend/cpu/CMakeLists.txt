# The same sources, once for each instruction set. They are optimised in every build type: nobody can wait for less.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
set(pages "${PROJECT_SOURCE_DIR}/engine/base/${TENSORDESK_SYSTEM}/Pages.cpp")
set_source_files_properties(${pages} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# It takes as long to compile as a whole batch of the others, and uses short names of its own.
set_source_files_properties(FunctionLoops.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

function(tensordesk_cpu_module name)
    tensordesk_module(${name} ${sources} ${pages})
    target_link_libraries(${name} PRIVATE Eigen3::Eigen Threads::Threads)
    target_compile_definitions(${name} PRIVATE EIGEN_FAST_MATH=0 EIGEN_DONT_PARALLELIZE NDEBUG)
    target_compile_options(${name} PRIVATE -O2 -g0 -fno-math-errno -fno-trapping-math -Wno-ignored-attributes
                                           $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>
                                           $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic> ${ARGN})
    # Clang would pass a register of floats to a function of doubles as it is, and so choose the wrong overload.
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-flax-vector-conversions=integer>)
    if(WIN32)
        # Eigen would take Clang for an ancient MinGW, and wrap its registers in a way that fails with AVX-512.
        target_compile_options(${name} PRIVATE -U__GXX_ABI_VERSION -D__GXX_ABI_VERSION=1004)
    endif()
endfunction()

tensordesk_cpu_module(cpu-baseline)
option(TENSORDESK_FAST_CPU "Build the CPU modules for AVX2 and AVX-512 too" ON)
if(TENSORDESK_FAST_CPU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    tensordesk_cpu_module(cpu-avx2 -mavx2 -mfma -mf16c)
    tensordesk_cpu_module(cpu-avx512 -mavx512f -mavx512dq -mavx512bw -mavx512vl -mfma -mf16c)
    # GCC 12 takes the lanes that its own AVX-512 header leaves undefined for a mistake (GCC bug 105593).
    target_compile_options(cpu-avx512 PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized;-Wno-maybe-uninitialized>")
endif()
