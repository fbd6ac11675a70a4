tensordesk_test(dialects USES td_dialects)
