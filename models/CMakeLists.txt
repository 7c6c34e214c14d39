# The program looks for its demo beside itself.
configure_file(gallery.glb ${PROJECT_BINARY_DIR}/models/gallery.glb COPYONLY)

find_package(nlohmann_json REQUIRED)
file(GLOB generator_sources CONFIGURE_DEPENDS generator/*.cpp)
add_executable(hullwalk-make-demo EXCLUDE_FROM_ALL ${generator_sources})
target_link_libraries(hullwalk-make-demo PRIVATE hullwalk_io nlohmann_json::nlohmann_json hullwalk_options)

add_custom_target(demo COMMAND hullwalk-make-demo ${CMAKE_CURRENT_SOURCE_DIR}/gallery.glb COMMENT "Making the gallery")
