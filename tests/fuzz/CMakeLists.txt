# NameFuzzer.cpp becomes the libFuzzer program fuzz-name, whose seeds are in seeds/name/. See ./run.
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui)

# Only the code that reads guides the fuzzer.
foreach(reader td_io td_script td_csharp td_session td_notebook td_lessons)
    target_compile_options(${reader} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
target_compile_options(td_io PRIVATE -O1)
add_compile_options(-fsanitize=fuzzer-no-link)

file(GLOB targets CONFIGURE_DEPENDS *Fuzzer.cpp)
foreach(source IN LISTS targets)
    get_filename_component(name ${source} NAME_WE)
    string(REPLACE Fuzzer "" name ${name})
    string(TOLOWER fuzz-${name} program)
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE td_io)
    target_link_options(${program} PRIVATE -fsanitize=fuzzer)
endforeach()

target_link_libraries(fuzz-csharp PRIVATE td_csharp td_script)
target_link_libraries(fuzz-notebook PRIVATE td_notebook)
target_link_libraries(fuzz-npz PRIVATE td_lessons)
target_link_libraries(fuzz-script PRIVATE td_script)
target_sources(fuzz-picture PRIVATE ${PROJECT_SOURCE_DIR}/widgets/files/Pictures.cpp)
target_link_libraries(fuzz-picture PRIVATE Qt6::Gui)
target_link_libraries(fuzz-workspace PRIVATE td_session)
target_compile_definitions(fuzz-workspace PRIVATE
    TENSORDESK_STORED_WORKSPACE="${PROJECT_SOURCE_DIR}/tests/engine/session/archive/version-1.tdw")
