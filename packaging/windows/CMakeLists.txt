# The programs' manifest, version and icon.
enable_language(RC)

set(icon "")
if(TENSORDESK_WINDOW)
    find_program(RSVG_CONVERT rsvg-convert REQUIRED)
    find_program(ICOTOOL icotool REQUIRED)
    set(drawing "${PROJECT_SOURCE_DIR}/resources/icons/tensordesk.svg")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${drawing}")
    set(arguments "")
    foreach(size IN ITEMS 16 24 32 48 64 256)
        execute_process(COMMAND "${RSVG_CONVERT}" -w ${size} -h ${size} -o ${size}.png "${drawing}"
                        WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
        list(APPEND arguments ${size}.png)
    endforeach()
    list(TRANSFORM arguments REPLACE "^256" "--raw=256")
    execute_process(COMMAND "${ICOTOOL}" --create -o tensordesk.ico ${arguments}
                    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
    set(icon "IDI_ICON1 ICON \"${CMAKE_CURRENT_BINARY_DIR}/tensordesk.ico\"")
endif()

configure_file(program.rc.in program.rc @ONLY)
add_library(td_program_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/program.rc")
foreach(program IN ITEMS tensordesk tensordesk-cli)
    if(TARGET ${program})
        target_link_libraries(${program} PRIVATE td_program_resources)
    endif()
endforeach()
