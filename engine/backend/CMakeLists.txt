tensordesk_library(td_backend FLAT USES td_base PRIVATE Eigen3::Eigen ${CMAKE_DL_LIBS})

# tensordesk_module(NAME sources...)
# lib/tensordesk/NAME.so or .dll, built whenever td_backend is. It exports one symbol, so that code compiled for one
# instruction set can never stand in for another's.
function(tensordesk_module name)
    add_library(${name} MODULE ${ARGN})
    set_target_properties(${name} PROPERTIES PREFIX "")
    if(WIN32)
        target_sources(${name} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Exports.def")
    else()
        target_link_options(${name} PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Exports.map")
    endif()
    add_dependencies(td_backend ${name})
endfunction()

add_subdirectory(cpu)

set(TENSORDESK_CUDA OFF CACHE STRING "Build the CUDA module: ON, OFF, or AUTO for where a suitable nvcc is")
set(TENSORDESK_CUDA_CARDS "" CACHE STRING "Its architectures, such as 86;90, or all. Empty: the card at hand")
set(cudaMajor 12)
if(TENSORDESK_CUDA)
    add_subdirectory(cuda)
endif()
if(NOT TARGET cuda) # one that an earlier build left would still be loaded
    file(REMOVE "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/cuda.so")
endif()

set_source_files_properties(Loader.cpp PROPERTIES COMPILE_DEFINITIONS TENSORDESK_CUDA_MAJOR=${cudaMajor})
# Unoptimised Eigen is too slow to use, and more than -O1 only lengthens the build.
set_source_files_properties(EigenSigns.cpp PROPERTIES COMPILE_OPTIONS "-O1;-g0" SKIP_UNITY_BUILD_INCLUSION ON)
