tensordesk_test(base USES td_base)
