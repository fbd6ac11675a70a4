tensordesk_library(td_nn USES td_ops)
