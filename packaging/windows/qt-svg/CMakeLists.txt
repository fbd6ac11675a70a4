# Builds Qt Svg's sources, in SOURCE, against our older Qt, whose build system cannot read their own recipe.
cmake_minimum_required(VERSION 3.25)
project(QtSvg LANGUAGES CXX)
find_package(Qt6 REQUIRED COMPONENTS Gui)
find_package(ZLIB REQUIRED)
set(CMAKE_AUTOMOC ON)
set(CMAKE_SHARED_LIBRARY_PREFIX "")
set(CMAKE_SHARED_MODULE_PREFIX "")

set(headers "${CMAKE_BINARY_DIR}/include")
file(GLOB sources "${SOURCE}/src/svg/*.cpp" "${SOURCE}/src/svg/*.h")
file(GLOB all "${SOURCE}/src/svg/*.h")
foreach(header IN LISTS all)
    get_filename_component(name "${header}" NAME)
    foreach(folder IN ITEMS QtSvg QtSvg/private)
        file(CONFIGURE OUTPUT "${headers}/${folder}/${name}" CONTENT "#include \"${header}\"\n")
    endforeach()
endforeach()
file(CONFIGURE OUTPUT "${headers}/QtSvg/qtsvgexports.h" CONTENT [[
#ifdef Qt6Svg_EXPORTS
#define Q_SVG_EXPORT Q_DECL_EXPORT
#else
#define Q_SVG_EXPORT Q_DECL_IMPORT
#endif
]])
include_directories("${headers}" "${headers}/QtSvg" "${SOURCE}/src/svg")
add_compile_definitions(QT_USE_QSTRINGBUILDER _USE_MATH_DEFINES)
link_libraries(Qt6::CorePrivate Qt6::GuiPrivate)

add_library(Qt6Svg SHARED ${sources})
target_link_libraries(Qt6Svg PRIVATE ZLIB::ZLIB)
install(TARGETS Qt6Svg)

function(add_plugin name folder)
    file(GLOB sources "${SOURCE}/src/plugins/${folder}/*/*.cpp")
    add_library(${name} MODULE ${sources})
    target_link_libraries(${name} PRIVATE Qt6Svg)
    install(TARGETS ${name} DESTINATION plugins/${folder})
endfunction()
add_plugin(qsvg imageformats)
add_plugin(qsvgicon iconengines)

foreach(class IN ITEMS QSvgGenerator QSvgRenderer)
    string(TOLOWER ${class} name)
    file(CONFIGURE OUTPUT "${headers}/${class}" CONTENT "#include <QtSvg/${name}.h>\n")
    install(FILES "${headers}/${class}" "${SOURCE}/src/svg/${name}.h" DESTINATION include/QtSvg)
endforeach()
install(FILES "${headers}/QtSvg/qtsvgexports.h" "${SOURCE}/src/svg/qtsvgglobal.h" DESTINATION include/QtSvg)

file(CONFIGURE OUTPUT Qt6SvgConfig.cmake CONTENT [[
find_package(Qt6Gui REQUIRED)
if(NOT TARGET Qt6::Svg)
    add_library(Qt6::Svg INTERFACE IMPORTED)
    target_include_directories(Qt6::Svg INTERFACE "@CMAKE_INSTALL_PREFIX@/include/QtSvg")
    target_link_libraries(Qt6::Svg INTERFACE "@CMAKE_INSTALL_PREFIX@/lib/libQt6Svg.dll.a" Qt6::Gui)
endif()
]] @ONLY)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(Qt6SvgConfigVersion.cmake VERSION ${Qt6_VERSION} COMPATIBILITY AnyNewerVersion)
install(FILES "${CMAKE_BINARY_DIR}/Qt6SvgConfig.cmake" "${CMAKE_BINARY_DIR}/Qt6SvgConfigVersion.cmake"
        DESTINATION lib/cmake/Qt6Svg)
