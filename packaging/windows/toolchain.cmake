# Clang for 64-bit Windows, on the headers and runtime of Debian's MinGW. MinGW's own GCC would not do: its thread_local
# objects are slow, and are destroyed after their storage has been freed.
# TENSORDESK_WINDOWS_PREFIX, in the environment of the first run, names the folder that ./dependencies fills.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(TENSORDESK_WINDOWS_PREFIX "$ENV{TENSORDESK_WINDOWS_PREFIX}" CACHE PATH "Where the libraries for Windows are")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TENSORDESK_WINDOWS_PREFIX)

set(triple x86_64-w64-mingw32)
execute_process(COMMAND ${triple}-g++-posix -print-libgcc-file-name OUTPUT_VARIABLE libgcc COMMAND_ERROR_IS_FATAL ANY)
get_filename_component(gcc "${libgcc}" DIRECTORY)

set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_C_COMPILER_TARGET ${triple})
set(CMAKE_CXX_COMPILER_TARGET ${triple})
set(CMAKE_ASM_COMPILER_TARGET ${triple})
set(CMAKE_RC_COMPILER ${triple}-windres)
find_program(CMAKE_AR llvm-ar-19 REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib-19 REQUIRED)

# Clang has __cpuidex already, which MinGW would define again.
set(CMAKE_C_FLAGS_INIT "-D__INTRINSIC_DEFINED___cpuidex")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -nostdinc++ -isystem ${gcc}/include/c++ \
-isystem ${gcc}/include/c++/${triple} -isystem ${gcc}/include/c++/backward")
foreach(kind IN ITEMS EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT "-fuse-ld=lld-19 -L${gcc} -L${TENSORDESK_WINDOWS_PREFIX}/lib -pthread")
endforeach()

set(CMAKE_FIND_ROOT_PATH "${TENSORDESK_WINDOWS_PREFIX}" /usr/${triple})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind IN ITEMS LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} "${TENSORDESK_WINDOWS_PREFIX}/lib/pkgconfig")

# moc, rcc and lrelease are the host's, whose Qt has the same version.
set(LRELEASE /usr/lib/qt6/bin/lrelease CACHE FILEPATH "")
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu/cmake CACHE PATH "")
set(QT_ADDITIONAL_HOST_PACKAGES_PREFIX_PATH "${QT_HOST_PATH_CMAKE_DIR}" CACHE PATH "")
