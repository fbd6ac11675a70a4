tensordesk_library(td_script USES td_base)
add_dependencies(td_script td_resources)
