tensordesk_library(td_numpy GLUE USES td_common td_io)
