# td_painting needs none of the engine's code, so the command line's drawing module can hold it too.
file(GLOB painting CONFIGURE_DEPENDS Areas.* Canvas.* Fonts.* Labels.* MarkLayer.* Markers.* Marks.* Recording.* Ribbon.* Room.*
     Scale.* Strokes.* panels/* tex/*)
add_library(td_painting STATIC ${painting})
set_target_properties(td_painting PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(td_painting PUBLIC Qt6::Widgets PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(td_painting PRIVATE QCUSTOMPLOT_USE_LIBRARY)

tensordesk_library(td_plots QT USES td_painting td_base PRIVATE Qt6::Svg td_io)
get_target_property(sources td_plots SOURCES)
list(REMOVE_ITEM sources ${painting})
set_target_properties(td_plots PROPERTIES SOURCES "${sources}")
