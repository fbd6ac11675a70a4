tensordesk_test(tensor USES td_ops)
