# cmake -DSCRATCH=FOLDER -P ChooseCudaTest.cmake: the choice among pretend toolkits, on pretend machines.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/ChooseCuda.cmake")
set(ENV{PATH} "${SCRATCH}")

function(write_program name script)
    file(WRITE "${SCRATCH}/${name}" "#!/bin/sh\n${script}\n")
    file(CHMOD "${SCRATCH}/${name}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endfunction()

function(write_nvcc name release codes compiling)
    write_program(${name} "case $1 in
        --version) echo 'Cuda compilation tools, release ${release}, V${release}.1' ;;
        --list-gpu-code) printf 'sm_%s\\n' ${codes} ;;
        *) ${compiling} ;;
    esac")
endfunction()

write_nvcc(old 11.8 "35 75 80 86 89 90" true)
write_nvcc(twelve 12.4 "50 61 75 80 86 89 90" true)
write_nvcc(thirteen 13.0 "75 80 86 87 88 89 90 100 110 103 120 121" true)
write_nvcc(fussy 13.0 75 "echo 'host_config.h:143:2: error: unsupported GNU version!' >&2 && false")

# `machine` is a card and its driver's CUDA, or empty. The outcome is an nvcc and its architectures, or the fault.
function(expect machine candidates cards pattern)
    if(machine MATCHES "(.+) (.+)")
        write_program(nvidia-smi "[ $# = 0 ] && echo '| CUDA Version: ${CMAKE_MATCH_2} |' || echo ${CMAKE_MATCH_1}")
    else()
        file(REMOVE "${SCRATCH}/nvidia-smi")
    endif()
    list(TRANSFORM candidates PREPEND "${SCRATCH}/")
    tensordesk_choose_cuda("${candidates}" "${cards}" "${SCRATCH}")
    set(outcome "${fault}")
    if(nvcc)
        set(outcome "${nvcc} ${architectures}")
    endif()
    string(REPLACE "${SCRATCH}/" "" outcome "${outcome}")
    if(NOT outcome MATCHES "^${pattern}$")
        message(SEND_ERROR "'${outcome}' should be '${pattern}'")
    endif()
endfunction()

expect("" "" "" "there is no nvcc")
expect("" thirteen "" "thirteen 75")
expect("8.6 12.2" old "" "old is CUDA 11.8, and 12 or later is needed")
expect("8.6 12.2" "absent;old;thirteen;twelve" "" "twelve 86")
expect("8.6 12.2" thirteen "" "thirteen is CUDA 13.0, and the driver runs only CUDA 12")
expect("8.6 13.0" fussy "" "fussy cannot compile .error: unsupported GNU version!.")
expect("12.0 13.0" thirteen "" "thirteen 120")
expect("12.0 13.0" twelve "" "twelve 90")
expect("6.1 12.2" twelve "" "the card's compute capability is below 7.5")
expect("6.1 12.2" thirteen 90 "thirteen 90")
expect("" thirteen all "thirteen 75-real;80-real;90-real;100-real;120")
expect("" twelve all "twelve 75-real;80-real;90")
