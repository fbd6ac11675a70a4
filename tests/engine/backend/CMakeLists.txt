foreach(folder IN ITEMS suite device probe cpu simulated)
    add_subdirectory(${folder})
endforeach()
