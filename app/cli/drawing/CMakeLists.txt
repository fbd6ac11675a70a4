add_library(drawing MODULE Module.cpp Module.h)
set_target_properties(drawing PROPERTIES PREFIX "" SUFFIX ".so")
target_link_libraries(drawing PRIVATE td_painting)
