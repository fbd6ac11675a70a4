tensordesk_test(autograd USES td_ops)
