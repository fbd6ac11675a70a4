# A program of its own, because the simulated device stands in for the GPU until the process ends.
tensordesk_test(window-gpu USES td_window td_simulated_gpu)
target_sources(test-window-gpu PRIVATE ../window/WindowFixture.cpp)
# The device brings AddressSanitizer, which would report the font libraries' caches as leaks.
set_tests_properties(window-gpu PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
