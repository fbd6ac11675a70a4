# What every target needs on Windows, with the libraries that ./dependencies builds.
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX _USE_MATH_DEFINES
                        PCRE2_STATIC UTF8PROC_STATIC ZIP_STATIC CLI11_HAS_FILESYSTEM=0)
# Clang objects to libstdc++'s own stable_sort, and to the kernels' conditions without branches.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wno-deprecated-declarations;-Wno-bitwise-conditional-parentheses>"
                    "$<$<COMPILE_LANGUAGE:CXX>:-Wno-bitwise-instead-of-logical>")
include_directories(SYSTEM "${TENSORDESK_WINDOWS_PREFIX}/include")

# musl's functions come before MinGW's own, which are slow and print 10.0 ** -5 as 1.0000000000000006e-05.
link_libraries(muslmath callonce)

# Every thread gets the program's stack size, and script/host/Limits.cpp counts on 8 MB.
add_link_options("$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:LINKER:--stack,8388608>")
