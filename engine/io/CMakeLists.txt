tensordesk_library(td_io USES td_ops PRIVATE ZLIB::ZLIB)
