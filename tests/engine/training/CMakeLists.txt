tensordesk_test(training BASELINE USES td_training)
