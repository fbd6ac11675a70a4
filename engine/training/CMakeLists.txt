tensordesk_library(td_training GLUE USES td_session)

# Only -O3 vectorises the loops that work out the playground's maps.
set_source_files_properties(playground/PlaneNetwork.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_UNITY_BUILD_INCLUSION ON)
