tensordesk_test(notebook USES td_notebook nlohmann_json::nlohmann_json)
