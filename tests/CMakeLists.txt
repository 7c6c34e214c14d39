find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(HULLWALK_TEST_MODELS IFC/AC14-FZK-Haus.ifc PATHS /usr/share/assimp/models DOC "The models of assimp-testmodels")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(hullwalk_test_support STATIC ${support_sources})
target_link_libraries(hullwalk_test_support PUBLIC hullwalk_app fmt::fmt nlohmann_json::nlohmann_json PRIVATE PkgConfig::readers hullwalk_options)
compile_by_folder(hullwalk_test_support)
target_compile_definitions(hullwalk_test_support PUBLIC
    HULLWALK_PROGRAM="$<TARGET_FILE:hullwalk>"
    HULLWALK_SOURCE="${PROJECT_SOURCE_DIR}"
    HULLWALK_TEST_MODELS="${HULLWALK_TEST_MODELS}")

add_library(hullwalk_fuzz_targets STATIC fuzz/targets.cpp)
target_link_libraries(hullwalk_fuzz_targets PUBLIC hullwalk_test_support PRIVATE hullwalk_options)
if(HULLWALK_FUZZ)
    add_executable(hullwalk-fuzz fuzz/main.cpp ${PROJECT_SOURCE_DIR}/app/cli/number_lines.cpp)
    target_link_libraries(hullwalk-fuzz PRIVATE hullwalk_fuzz_targets hullwalk_options)
    target_link_options(hullwalk-fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(HULLWALK_BENCH)
    file(GLOB soak_sources CONFIGURE_DEPENDS soak/*.cpp)
    add_executable(hullwalk-soak ${soak_sources})
    target_link_libraries(hullwalk-soak PRIVATE hullwalk_test_support hullwalk_app hullwalk_options)
    add_dependencies(hullwalk-soak hullwalk)
    add_subdirectory(bench)
endif()
if(NOT HULLWALK_TESTS)
    return()
endif()

find_package(Catch2 REQUIRED)
find_package(TBB REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(hullwalk-tests main.cpp allocations.cpp ${test_sources})
set_source_files_properties(main.cpp allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O0)
compile_by_folder(hullwalk-tests)
target_precompile_headers(hullwalk-tests PRIVATE ${common_headers} <nlohmann/json.hpp> support/checks.h
    ${PROJECT_SOURCE_DIR}/core/project/project.h)
# Catch2's macros take minutes to optimise, and the time of a test goes into the libraries anyway.
target_compile_options(hullwalk-tests PRIVATE -O0 -UNDEBUG -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
target_link_libraries(hullwalk-tests PRIVATE
    hullwalk_test_support hullwalk_fuzz_targets hullwalk_app Catch2::Catch2 TBB::tbb PkgConfig::hullwalk_highway PkgConfig::assimp
    PkgConfig::readers)
target_compile_definitions(hullwalk-tests PRIVATE GLFW_INCLUDE_NONE
    HULLWALK_BUILD="${PROJECT_BINARY_DIR}" HULLWALK_CMAKE="${CMAKE_COMMAND}" HULLWALK_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(hullwalk-tests hullwalk)

if(HULLWALK_SANITIZE MATCHES "address")
    add_library(hullwalk_library_leaks OBJECT sanitize/library_leaks.cpp)
    target_link_libraries(hullwalk PRIVATE hullwalk_library_leaks)
    target_link_libraries(hullwalk-tests PRIVATE hullwalk_library_leaks)
endif()

include(Catch)
catch_discover_tests(hullwalk-tests PROPERTIES TIMEOUT 400)

if(HULLWALK_PYTHON)
    file(GLOB python_tests CONFIGURE_DEPENDS python/*_test.py)
    foreach(file IN LISTS python_tests)
        get_filename_component(name ${file} NAME)
        add_test(NAME python/${name} COMMAND ${Python_EXECUTABLE} -B -m pytest --quiet ${file})
        set_tests_properties(python/${name} PROPERTIES TIMEOUT 400
            ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;HULLWALK_PROGRAM=$<TARGET_FILE:hullwalk>")
    endforeach()
endif()
