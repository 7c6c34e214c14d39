# Embeds each shader as a string, so that the program needs no files beside it.
file(GLOB shader_files CONFIGURE_DEPENDS *.vert *.frag *.glsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shader_files})
set(constants "")
foreach(shader IN LISTS shader_files)
    file(READ ${shader} text)
    get_filename_component(name ${shader} NAME)
    string(APPEND constants "    {\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/shader_sources.inc CONTENT "@constants@" @ONLY)

add_library(hullwalk_shaders INTERFACE)
target_include_directories(hullwalk_shaders INTERFACE ${PROJECT_BINARY_DIR}/generated)
