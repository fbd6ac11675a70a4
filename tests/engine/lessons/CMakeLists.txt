tensordesk_test(lessons BASELINE USES td_lessons NEEDS tensordesk-cli)
