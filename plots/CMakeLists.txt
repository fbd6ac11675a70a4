tensordesk_library(td_plots QT USES Qt6::Widgets td_base PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6 td_io)
target_compile_definitions(td_plots PRIVATE QCUSTOMPLOT_USE_LIBRARY)
