tensordesk_library(td_csharp GLUE USES td_base PRIVATE td_script)
