# Copies the resources to where platform::resourceFolder() looks for them.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*)
foreach(resource IN LISTS resources)
    set(copy "${PROJECT_BINARY_DIR}/share/tensordesk/${resource}")
    add_custom_command(
        OUTPUT "${copy}"
        COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/${resource}" "${copy}"
        DEPENDS "${resource}")
    list(APPEND copies "${copy}")
endforeach()
add_custom_target(td_resources ALL DEPENDS ${copies})

# A copy whose source has gone, such as a renamed lesson, would still be read.
file(GLOB_RECURSE present "${PROJECT_BINARY_DIR}/share/tensordesk/*")
list(REMOVE_ITEM present ${copies})
if(present)
    file(REMOVE ${present})
endif()
