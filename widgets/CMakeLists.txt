tensordesk_library(td_widgets QT GLUE USES Qt6::Widgets Qt6::Network td_plots td_views td_forms td_training td_lessons td_notebook)
target_link_libraries(td_widgets PRIVATE PkgConfig::MD4C Qt6::Svg)

# These loop over the playground's pixels for every frame.
set_source_files_properties(train/playground/PlaneScene.cpp train/playground/WeightLines.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_UNITY_BUILD_INCLUSION ON)
