tensordesk_test(session BASELINE USES td_session)
