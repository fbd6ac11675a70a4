tensordesk_test(markdown USES td_widgets)
