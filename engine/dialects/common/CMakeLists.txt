tensordesk_library(td_common GLUE USES td_script td_ops)
