tensordesk_test(script USES td_script)
