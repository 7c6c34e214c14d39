cmake_minimum_required(VERSION 3.20)
project(hullwalk VERSION 0.1.0 DESCRIPTION "A 3D walkthrough viewer with tight convex collision volumes" LANGUAGES CXX)

option(HULLWALK_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(HULLWALK_BENCH "Build the benchmark" OFF)
option(HULLWALK_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(PkgConfig REQUIRED)

# Settings for all of our own targets. Without contraction, every instruction set gives the same bits.
add_library(hullwalk_options INTERFACE)
target_compile_options(hullwalk_options INTERFACE
    -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers $<$<BOOL:${HULLWALK_WERROR}>:-Werror>
    -ffp-contract=off -fno-math-errno)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 warns falsely of overlapping copies inside std::string.
    target_compile_options(hullwalk_options INTERFACE -Wno-restrict)
endif()

add_subdirectory(core)
add_subdirectory(shaders)
add_subdirectory(models)
add_subdirectory(app)

if(HULLWALK_TESTS OR HULLWALK_BENCH)
    enable_testing()
    add_subdirectory(tests)
endif()
