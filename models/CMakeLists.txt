# The program looks for its demos beside itself, and then where they are installed.
set(demo_files gallery.glb labyrinth.maze playroom.glb corridor.glb)
foreach(file IN LISTS demo_files)
    configure_file(${file} ${PROJECT_BINARY_DIR}/models/${file} COPYONLY)
endforeach()
install(FILES ${demo_files} DESTINATION ${CMAKE_INSTALL_DATADIR}/hullwalk/models COMPONENT program)

file(GLOB generator_sources CONFIGURE_DEPENDS generator/*.cpp)
add_executable(hullwalk-make-demo EXCLUDE_FROM_ALL ${generator_sources})
compile_by_folder(hullwalk-make-demo)
target_link_libraries(hullwalk-make-demo PRIVATE hullwalk_io hullwalk_options)

add_custom_target(demo COMMAND hullwalk-make-demo ${CMAKE_CURRENT_SOURCE_DIR} COMMENT "Making the demos")
