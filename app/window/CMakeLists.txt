tensordesk_library(td_window QT GLUE USES td_widgets)
target_compile_definitions(td_window PRIVATE TENSORDESK_VERSION="${PROJECT_VERSION}")

# The library is everything but main, so that tests drive the same window.
get_target_property(sources td_window SOURCES)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
set_target_properties(td_window PROPERTIES SOURCES "${sources}")

add_executable(tensordesk main.cpp)
target_link_libraries(tensordesk PRIVATE td_window)
# No console on Windows. MinGW calls main all the same.
set_target_properties(tensordesk PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
