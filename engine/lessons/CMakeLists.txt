tensordesk_library(td_lessons GLUE USES td_session td_views PRIVATE nlohmann_json::nlohmann_json)
