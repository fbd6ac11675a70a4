# Read by ctest. The program itself lists its suites, so a new one cannot be forgotten.
function(tensordesk_add_suites name emulator program)
    execute_process(COMMAND ${emulator} "${program}" --suites OUTPUT_VARIABLE listing RESULT_VARIABLE status)
    string(REGEX MATCHALL "[A-Za-z0-9_]+" suites "${listing}")
    if(NOT status EQUAL 0 OR NOT suites)
        add_test(${name} ${emulator} "${program}") # which fails, and says why
        return()
    endif()
    foreach(suite IN LISTS suites)
        add_test(${name}.${suite} ${emulator} "${program}" ${suite})
    endforeach()
endfunction()
