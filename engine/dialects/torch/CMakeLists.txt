tensordesk_library(td_torch USES td_numpy td_nn)
