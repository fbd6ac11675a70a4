# Free of Qt, so that tests/gpu/check can use it. Its reference loops need some optimisation.
tensordesk_library(td_backend_suite USES td_backend)
target_compile_options(td_backend_suite PRIVATE -O1)
