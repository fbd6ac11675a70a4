add_library(drawing MODULE Module.cpp Module.h Prose.cpp Prose.h
    ${PROJECT_SOURCE_DIR}/widgets/markdown/Parsing.cpp ${PROJECT_SOURCE_DIR}/widgets/files/SvgPictures.cpp)
set_target_properties(drawing PROPERTIES PREFIX "")
target_link_libraries(drawing PRIVATE td_painting PkgConfig::MD4C Qt6::Svg)
