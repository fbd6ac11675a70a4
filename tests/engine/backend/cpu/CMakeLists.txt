tensordesk_test(backend BASELINE USES td_backend_suite NEEDS print-gpu-report pretend-driver)
