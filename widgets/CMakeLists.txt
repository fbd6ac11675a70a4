tensordesk_library(td_widgets QT GLUE USES Qt6::Widgets td_plots td_workspace)
