tensordesk_test(ops BASELINE USES td_nn)
