tensordesk_library(td_notebook GLUE USES td_session PRIVATE nlohmann_json::nlohmann_json)
