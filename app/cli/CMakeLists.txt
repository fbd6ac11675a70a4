file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(tensordesk-cli ${sources})
target_link_libraries(tensordesk-cli PRIVATE td_views td_forms td_training td_lessons td_notebook CLI11::CLI11)
target_compile_definitions(tensordesk-cli PRIVATE TENSORDESK_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to compile at -O2, and at -O0 slow to set up at every start.
target_compile_options(tensordesk-cli PRIVATE -O1)
if(TENSORDESK_WINDOW)
    add_subdirectory(drawing)
endif()
