cmake_minimum_required(VERSION 3.21)
project(hullwalk VERSION 0.2.0 DESCRIPTION "A 3D walkthrough viewer with tight convex collision volumes" LANGUAGES CXX)

option(HULLWALK_APP "Build the program, and not only hullwalk::core" ${PROJECT_IS_TOP_LEVEL})
option(HULLWALK_PYTHON "Build the Python package" OFF)
option(HULLWALK_TESTS "Build the tests" ${HULLWALK_APP})
option(HULLWALK_BENCH "Build the benchmark and the soak" OFF)
option(HULLWALK_FUZZ "Build the fuzzer, with clang" OFF)
option(HULLWALK_ASSERTS "Check invariants, also in a release build" ${PROJECT_IS_TOP_LEVEL})
option(HULLWALK_UNITY "Compile each folder outside the collision core as one file" ON)
option(HULLWALK_WERROR "Treat warnings as errors" OFF)
set(HULLWALK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(PkgConfig REQUIRED)
include(GNUInstallDirs)

# Settings for all of our own targets. Without contraction, every instruction set gives the same bits.
add_library(hullwalk_options INTERFACE)
target_include_directories(hullwalk_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(hullwalk_options INTERFACE
    -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers $<$<BOOL:${HULLWALK_WERROR}>:-Werror>
    $<$<BOOL:${HULLWALK_ASSERTS}>:-UNDEBUG> -ffp-contract=off -fno-math-errno)

# Most of the time of compiling a file would go into these. Each target adds the libraries that it uses throughout.
set(common_headers <array> <filesystem> <functional> <future> <map> <memory> <optional> <span> <string> <variant> <vector>
    <glm/glm.hpp> <glm/gtc/quaternion.hpp>)

# The files of a folder use the same templates, which are then compiled once. The collision core is left out, since
# this would change what is inlined there. The lint joins whole targets.
function(compile_by_folder target)
    if(NOT HULLWALK_UNITY OR CMAKE_UNITY_BUILD)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(RELATIVE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER of_${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 warns falsely of copies inside std::string and fmt, and of moves of std::variant.
    target_compile_options(hullwalk_options INTERFACE -Wno-restrict -Wno-stringop-overflow -Wno-maybe-uninitialized)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # Its -Wconversion takes in more than g++'s.
    target_compile_options(hullwalk_options INTERFACE -Wno-sign-conversion)
endif()

if(HULLWALK_SANITIZE)
    add_compile_options(-fsanitize=${HULLWALK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${HULLWALK_SANITIZE})
endif()
if(HULLWALK_SANITIZE STREQUAL "thread")
    include_directories(BEFORE tests/sanitize)
    # Its operator new takes the place of the one with which the tests count allocations.
    add_link_options(LINKER:--allow-multiple-definition)
endif()
if(HULLWALK_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    add_link_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(core)
if(HULLWALK_APP)
    add_subdirectory(shaders)
    add_subdirectory(models)
    add_subdirectory(app)
    add_subdirectory(app/web)
endif()
if(HULLWALK_PYTHON)
    find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
    add_subdirectory(app/python)
endif()
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(app/package)
endif()

if(HULLWALK_APP AND (HULLWALK_TESTS OR HULLWALK_BENCH OR HULLWALK_FUZZ))
    enable_testing()
    add_subdirectory(tests)
endif()
