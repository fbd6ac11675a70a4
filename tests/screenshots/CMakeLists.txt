# `cmake --build build --target screenshots` takes the manual's pictures again.
add_executable(take-screenshots Screenshots.cpp ../app/window/WindowFixture.cpp)
set_target_properties(take-screenshots PROPERTIES AUTOMOC ON)
target_link_libraries(take-screenshots PRIVATE td_test_support td_window)
target_compile_options(take-screenshots PRIVATE -O0)
add_dependencies(take-screenshots td_resources)
add_dependencies(tests take-screenshots)
add_custom_target(screenshots COMMAND take-screenshots)
