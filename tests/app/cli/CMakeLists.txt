tensordesk_test(cli NEEDS tensordesk-cli)
