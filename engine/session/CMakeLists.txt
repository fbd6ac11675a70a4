tensordesk_library(td_session GLUE USES td_csharp td_dialects td_io td_nn PRIVATE nlohmann_json::nlohmann_json)
