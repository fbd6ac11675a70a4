# Each folder includes only the ones before it.
set(folders common numpy pyplot torch tf)
tensordesk_add_existing(${folders})

tensordesk_library(td_dialects FLAT GLUE)
foreach(folder IN LISTS folders)
    target_link_libraries(td_dialects PUBLIC $<TARGET_NAME_IF_EXISTS:td_${folder}>)
endforeach()
