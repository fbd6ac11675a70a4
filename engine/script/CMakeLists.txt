tensordesk_library(td_script USES td_base PRIVATE PkgConfig::PCRE2 PkgConfig::UTF8PROC ZLIB::ZLIB)
add_dependencies(td_script td_resources)
