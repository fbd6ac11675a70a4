tensordesk_library(td_common USES td_script td_ops)
