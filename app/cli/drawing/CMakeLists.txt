add_library(drawing MODULE Module.cpp Module.h)
set_target_properties(drawing PROPERTIES PREFIX "")
target_link_libraries(drawing PRIVATE td_painting)
