tensordesk_test(conformance BASELINE USES td_session)
