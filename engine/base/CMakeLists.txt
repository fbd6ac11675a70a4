tensordesk_library(td_base USES fmt::fmt Threads::Threads PRIVATE ${CMAKE_DL_LIBS})
