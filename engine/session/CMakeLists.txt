tensordesk_library(td_session GLUE USES td_dialects td_io td_nn
                   PRIVATE nlohmann_json::nlohmann_json td_views td_forms td_training td_lessons)
set_target_properties(td_session PROPERTIES LINK_INTERFACE_MULTIPLICITY 4)
