tensordesk_test(simulated-gpu USES td_backend_suite td_simulated_gpu td_training)
target_sources(test-simulated-gpu PRIVATE "${PROJECT_SOURCE_DIR}/tests/conformance/CaseFile.cpp")
