# Language level, warnings and output folders, for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_DEBUG "-O0 -g1")

# The build folder has the shape of an installed copy, so the programs find their modules the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/tensordesk")

# A multiply-add fused behind our back changes the last bit of seeded values, so the code fuses explicitly.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wno-missing-field-initializers;-ffp-contract=off>")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports an overlap in every inlined "text" + std::string (GCC bug 105329).
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict>")
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Later ones suspect every reference that comes through a temporary view, such as a std::span.
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wno-dangling-reference>")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 18)
    # Otherwise it spells a symbol of fmt 9 differently from the GCC that built the library.
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fclang-abi-compat=17>")
endif()
if(TENSORDESK_WERROR)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Werror>")
endif()
if(TENSORDESK_SANITIZE)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fsanitize=${TENSORDESK_SANITIZE};-fno-sanitize-recover=all>")
    # With these checks GCC no longer takes "this function pointer is not null" for a constant expression.
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-sanitize=null,nonnull-attribute,returns-nonnull-attribute>")
    # An index past the end of a vector often lands in its spare room, where AddressSanitizer sees nothing wrong.
    add_compile_definitions(_GLIBCXX_ASSERTIONS TENSORDESK_SANITIZED)
    add_link_options("-fsanitize=${TENSORDESK_SANITIZE}")
endif()

# The folder of engine/base that holds the code for this system.
if(WIN32)
    set(TENSORDESK_SYSTEM windows)
    include("${PROJECT_SOURCE_DIR}/packaging/windows/Flags.cmake")
else()
    set(TENSORDESK_SYSTEM linux)
endif()

include_directories("${PROJECT_SOURCE_DIR}")

# Told that the compiler has concepts, Qt 6.4's moc reads GCC's <concepts> and cannot parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
