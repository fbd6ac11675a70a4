tensordesk_test(cli USES td_io NEEDS tensordesk-cli)
add_test(NAME lessons COMMAND tensordesk-cli check-lessons)
