tensordesk_library(td_ops USES td_autograd td_backend)
