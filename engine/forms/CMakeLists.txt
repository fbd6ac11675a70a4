tensordesk_library(td_forms GLUE USES td_session td_views)
