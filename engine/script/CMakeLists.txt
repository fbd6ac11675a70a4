tensordesk_library(td_script USES td_base)
