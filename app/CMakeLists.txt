add_subdirectory(cli)
if(TENSORDESK_WINDOW)
    add_subdirectory(window)
endif()
