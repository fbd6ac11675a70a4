tensordesk_test(workspace BASELINE USES td_workspace)
