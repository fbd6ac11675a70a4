tensordesk_library(td_widgets QT GLUE USES Qt6::Widgets td_base $<TARGET_NAME_IF_EXISTS:td_plots>
                   $<TARGET_NAME_IF_EXISTS:td_workspace>)
add_dependencies(td_widgets td_resources)
