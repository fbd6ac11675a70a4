# Each folder includes only the ones before it.
tensordesk_add_folders(common numpy pyplot torch tf)

tensordesk_library(td_dialects FLAT GLUE USES td_common td_numpy td_pyplot td_torch td_tf)
