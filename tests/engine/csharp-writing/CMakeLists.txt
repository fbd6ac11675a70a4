tensordesk_test(csharp-writing USES td_forms td_lessons td_training)
