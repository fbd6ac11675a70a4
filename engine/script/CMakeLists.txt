tensordesk_library(td_script USES td_base PRIVATE PkgConfig::PCRE2 PkgConfig::UTF8PROC ZLIB::ZLIB)
# A Value is written as two words. Read back as one vector, it would wait for both stores to finish. And GCC would call
# memset to clear the two or three variables of a call. Its usual limit on inlining is reached halfway through a batch.
target_compile_options(td_script PRIVATE -fno-tree-slp-vectorize
                       "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-loop-distribute-patterns;--param=inline-unit-growth=150>")
add_dependencies(td_script td_resources)
