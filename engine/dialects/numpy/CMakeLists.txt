tensordesk_library(td_numpy USES td_common td_io)
