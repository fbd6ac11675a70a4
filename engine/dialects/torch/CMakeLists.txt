tensordesk_library(td_torch GLUE USES td_numpy td_nn)
