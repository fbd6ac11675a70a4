add_library(first-paint-probe MODULE FirstPaintProbe.cpp)
target_link_libraries(first-paint-probe PRIVATE Qt6::Core)
set_target_properties(first-paint-probe PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")

add_executable(bench-window Meters.cpp WindowBench.cpp "${PROJECT_SOURCE_DIR}/tests/app/window/WindowFixture.cpp")
set_target_properties(bench-window PROPERTIES AUTOMOC ON)
target_link_libraries(bench-window PRIVATE td_test_support td_window)
target_compile_options(bench-window PRIVATE -O0)
add_dependencies(bench-window first-paint-probe tensordesk tensordesk-cli)
