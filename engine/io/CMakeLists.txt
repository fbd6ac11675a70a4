tensordesk_library(td_io USES td_ops PRIVATE ZLIB::ZLIB ${LIBZIP} nlohmann_json::nlohmann_json pugixml::pugixml
    PkgConfig::UTF8PROC PNG::PNG JPEG::JPEG)
# Only -O3 vectorises these loops over bytes.
set_source_files_properties(pixels/Colours.cpp pixels/Resampling.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_UNITY_BUILD_INCLUSION ON)
