# Copies the resources to where platform::resourceFolder() looks for them.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*)
list(FILTER resources EXCLUDE REGEX "^translations/")
foreach(resource IN LISTS resources)
    set(copy "${PROJECT_BINARY_DIR}/share/tensordesk/${resource}")
    add_custom_command(
        OUTPUT "${copy}"
        COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/${resource}" "${copy}"
        DEPENDS "${resource}")
    list(APPEND copies "${copy}")
endforeach()

if(TENSORDESK_WINDOW)
    find_program(LRELEASE lrelease HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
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
