tensordesk_library(td_pyplot GLUE USES td_numpy PRIVATE td_io)
