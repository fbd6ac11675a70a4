tensordesk_library(td_base FLAT USES fmt::fmt Threads::Threads PRIVATE ${CMAKE_DL_LIBS})

file(GLOB system CONFIGURE_DEPENDS ${TENSORDESK_SYSTEM}/*)
target_sources(td_base PRIVATE ${system})
if(WIN32)
    # The macros of windows.h must not reach other files.
    set_source_files_properties(${system} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    find_package(Iconv REQUIRED) # usually a part of the C library
    target_link_libraries(td_base PRIVATE Iconv::Iconv)
endif()
