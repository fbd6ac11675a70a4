add_custom_target(tests)
add_subdirectory(support)

tensordesk_add_folders(engine/base engine/tensor engine/backend engine/autograd engine/ops engine/nn engine/io
                       engine/script engine/dialects engine/session engine/views engine/forms engine/training
                       engine/lessons engine/csharp-writing engine/notebook conformance reference app/cli)
if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(cmake)
endif()
if(TENSORDESK_WINDOW)
    tensordesk_add_folders(plots widgets/markdown app/window app/window-gpu app/stress app/worker bench/window screenshots)
endif()
