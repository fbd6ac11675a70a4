tensordesk_test(forms BASELINE USES td_forms)
