find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(window REQUIRED IMPORTED_TARGET imgui epoxy stb)

# All but main(), so that the tests can link it too.
file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM app_sources ${CMAKE_CURRENT_SOURCE_DIR}/cli/main.cpp)
add_library(hullwalk_app STATIC ${app_sources})
target_compile_definitions(hullwalk_app PRIVATE HULLWALK_VERSION="${PROJECT_VERSION}" GLFW_INCLUDE_NONE)
target_link_libraries(hullwalk_app
    PUBLIC hullwalk_io PkgConfig::window fmt::fmt
    PRIVATE CLI11::CLI11 glfw nlohmann_json::nlohmann_json TBB::tbb ${HULLWALK_meshoptimizer} ${CMAKE_DL_LIBS} hullwalk_shaders hullwalk_options)

add_executable(hullwalk cli/main.cpp)
target_link_libraries(hullwalk PRIVATE hullwalk_app hullwalk_options)
