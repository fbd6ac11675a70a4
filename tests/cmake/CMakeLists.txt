add_test(NAME choose-cuda COMMAND "${CMAKE_COMMAND}" "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch"
                                  -P "${CMAKE_CURRENT_SOURCE_DIR}/ChooseCudaTest.cmake")
