find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(HULLWALK_TEST_MODELS IFC/AC14-FZK-Haus.ifc PATHS /usr/share/assimp/models DOC "The models of assimp-testmodels")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(hullwalk_test_support STATIC ${support_sources})
target_link_libraries(hullwalk_test_support PUBLIC hullwalk_io fmt::fmt nlohmann_json::nlohmann_json PRIVATE hullwalk_options)
target_compile_definitions(hullwalk_test_support PUBLIC
    HULLWALK_PROGRAM="$<TARGET_FILE:hullwalk>"
    HULLWALK_SOURCE="${PROJECT_SOURCE_DIR}"
    HULLWALK_TEST_MODELS="${HULLWALK_TEST_MODELS}")

if(HULLWALK_BENCH)
    add_subdirectory(bench)
endif()
if(NOT HULLWALK_TESTS)
    return()
endif()

find_package(Catch2 REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(test_libraries REQUIRED IMPORTED_TARGET libhwy assimp)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(hullwalk-tests main.cpp allocations.cpp ${test_sources})
set_source_files_properties(main.cpp allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
# Catch2's macros take minutes to optimise fully, and the time of a test goes into the libraries anyway.
target_compile_options(hullwalk-tests PRIVATE -Og -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
target_link_libraries(hullwalk-tests PRIVATE
    hullwalk_test_support hullwalk_app Catch2::Catch2 TBB::tbb PkgConfig::test_libraries)
target_compile_definitions(hullwalk-tests PRIVATE GLFW_INCLUDE_NONE)
add_dependencies(hullwalk-tests hullwalk)

include(Catch)
catch_discover_tests(hullwalk-tests PROPERTIES TIMEOUT 400)
