tensordesk_library(td_workspace GLUE USES td_dialects td_io td_nn PRIVATE nlohmann_json::nlohmann_json)
add_dependencies(td_workspace td_resources)
