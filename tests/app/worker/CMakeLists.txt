# Without the widgets, so that the ThreadSanitizer build is short.
tensordesk_test(worker USES td_forms td_views td_training td_painting)
target_sources(test-worker PRIVATE "${PROJECT_SOURCE_DIR}/app/window/worker/Outbox.cpp"
                                   "${PROJECT_SOURCE_DIR}/app/window/worker/Worker.cpp"
                                   "${PROJECT_SOURCE_DIR}/widgets/controls/Wording.cpp"
                                   "${PROJECT_SOURCE_DIR}/widgets/link/WorkspaceLink.h")
