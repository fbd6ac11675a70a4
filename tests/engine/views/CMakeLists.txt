tensordesk_test(views BASELINE USES td_views)
