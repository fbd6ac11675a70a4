tensordesk_test(window USES td_window NEEDS tensordesk)
