# Copies the resources to where platform::resourceFolder() looks for them.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*)
list(FILTER resources EXCLUDE REGEX "^translations/")
function(tensordesk_copy_resource source name)
    set(copy "${PROJECT_BINARY_DIR}/share/tensordesk/${name}")
    add_custom_command(OUTPUT "${copy}" COMMAND "${CMAKE_COMMAND}" -E copy "${source}" "${copy}" DEPENDS "${source}")
    set(copies ${copies} "${copy}" PARENT_SCOPE)
endfunction()
foreach(resource IN LISTS resources)
    tensordesk_copy_resource("${CMAKE_CURRENT_SOURCE_DIR}/${resource}" "${resource}")
endforeach()

# The manual that F1 opens: docs/ without the pages for developers.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/docs"
     "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
list(REMOVE_ITEM pages architecture.md conformance.md performance.md windows.md)
foreach(page IN LISTS pages)
    tensordesk_copy_resource("${PROJECT_SOURCE_DIR}/docs/${page}" "manual/${page}")
endforeach()

if(TENSORDESK_WINDOW)
    set(folder "${PROJECT_BINARY_DIR}/share/tensordesk/translations")
    add_custom_command(
        OUTPUT "${folder}/zh_CN.qm"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
        COMMAND "${LRELEASE}" -silent "${CMAKE_CURRENT_SOURCE_DIR}/translations/zh_CN.ts" -qm "${folder}/zh_CN.qm"
        DEPENDS translations/zh_CN.ts)
    list(APPEND copies "${folder}/zh_CN.qm")
endif()
add_custom_target(td_resources ALL DEPENDS ${copies})

# A copy whose source has gone, such as a renamed lesson, would still be read.
file(GLOB_RECURSE present "${PROJECT_BINARY_DIR}/share/tensordesk/*")
list(REMOVE_ITEM present ${copies})
if(present)
    file(REMOVE ${present})
endif()
