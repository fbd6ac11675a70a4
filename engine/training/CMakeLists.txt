tensordesk_library(td_training GLUE USES td_session)
