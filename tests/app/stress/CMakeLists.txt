tensordesk_test(stress USES td_window)
