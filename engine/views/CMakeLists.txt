tensordesk_library(td_views GLUE USES td_session)
