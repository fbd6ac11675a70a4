tensordesk_test(plots USES td_plots Qt6::Svg)
