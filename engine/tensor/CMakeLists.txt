tensordesk_library(td_tensor USES td_base)
