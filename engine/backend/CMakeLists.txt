tensordesk_library(td_backend FLAT USES td_base)
