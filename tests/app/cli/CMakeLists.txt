tensordesk_test(cli NEEDS tensordesk-cli)
add_test(NAME lessons COMMAND tensordesk-cli check-lessons)
