find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(assimp REQUIRED IMPORTED_TARGET GLOBAL assimp)
pkg_check_modules(readers REQUIRED IMPORTED_TARGET stb libwebp minizip libxxhash)
foreach(library IN ITEMS IfcPlusPlus carve draco meshoptimizer)
    find_library(HULLWALK_${library} ${library} REQUIRED)
    list(APPEND reader_libraries ${HULLWALK_${library}})
endforeach()

file(GLOB io_sources CONFIGURE_DEPENDS *.cpp)
# IFC++'s geometry is all in its headers, which fill the global namespace and take long to optimise.
set_source_files_properties(ifc_reader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)
add_library(hullwalk_io STATIC ${io_sources})
target_compile_definitions(hullwalk_io PRIVATE HULLWALK_VERSION="${PROJECT_VERSION}")
target_link_libraries(hullwalk_io
    PUBLIC hullwalk_extras
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::assimp PkgConfig::readers ${reader_libraries} hullwalk_options)
