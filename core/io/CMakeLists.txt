find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(readers REQUIRED IMPORTED_TARGET assimp stb libwebp)

file(GLOB io_sources CONFIGURE_DEPENDS *.cpp)
add_library(hullwalk_io STATIC ${io_sources})
target_link_libraries(hullwalk_io
    PUBLIC hullwalk_core
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::readers hullwalk_options)
