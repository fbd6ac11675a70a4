tensordesk_library(td_test_support USES Qt6::Test td_base)
target_compile_options(td_test_support PRIVATE -O0)
target_compile_definitions(td_test_support PRIVATE TENSORDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
