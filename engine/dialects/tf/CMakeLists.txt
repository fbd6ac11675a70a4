tensordesk_library(td_tf GLUE USES td_numpy td_nn)
