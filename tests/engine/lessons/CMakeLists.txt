tensordesk_test(lessons BASELINE USES td_lessons)
