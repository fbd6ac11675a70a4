tensordesk_test(window SPLIT USES td_window NEEDS tensordesk)
