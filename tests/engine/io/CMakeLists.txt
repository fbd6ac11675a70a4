tensordesk_test(io USES td_io ZLIB::ZLIB NEEDS td_resources)
