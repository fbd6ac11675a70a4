tensordesk_test(nn USES td_nn)
