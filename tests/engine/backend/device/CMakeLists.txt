# The simulated GPU, under AddressSanitizer in every build that allows it. No shipped program links it.
tensordesk_library(td_simulated_gpu USES td_backend)
target_compile_options(td_simulated_gpu PRIVATE -O1)
if(NOT TENSORDESK_SANITIZE MATCHES "thread")
    target_compile_options(td_simulated_gpu PRIVATE -fsanitize=address)
    target_link_options(td_simulated_gpu INTERFACE -fsanitize=address)
endif()
