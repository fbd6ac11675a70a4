tensordesk_library(td_autograd USES td_tensor)
