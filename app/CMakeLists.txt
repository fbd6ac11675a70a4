tensordesk_add_existing(cli)
if(TENSORDESK_WINDOW)
    tensordesk_add_existing(window)
endif()
