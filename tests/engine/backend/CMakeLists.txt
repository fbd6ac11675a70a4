add_subdirectory(suite)
tensordesk_add_existing(cpu simulated)
