find_package(glm REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(hullwalk_highway REQUIRED IMPORTED_TARGET GLOBAL libhwy)

file(GLOB core_sources CONFIGURE_DEPENDS
    base/*.cpp geometry/*.cpp spatial/*.cpp scene/*.cpp volumes/*.cpp collision/*.cpp motion/*.cpp hullwalk/*.cpp)
add_library(hullwalk_core STATIC ${core_sources})
add_library(hullwalk::core ALIAS hullwalk_core)
set_target_properties(hullwalk_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_options(hullwalk_core PRIVATE -fno-semantic-interposition)
target_compile_features(hullwalk_core PUBLIC cxx_std_20)
# Highway includes these files from themselves.
set_source_files_properties(collision/sweeper.cpp geometry/support.cpp spatial/box_runs.cpp volumes/nearness.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(hullwalk_core INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(hullwalk_core
    PUBLIC glm::glm
    PRIVATE TBB::tbb PkgConfig::hullwalk_highway $<BUILD_INTERFACE:hullwalk_options>)

if(NOT HULLWALK_APP)
    return()
endif()

find_path(HULLWALK_RECAST_HEADERS Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(HULLWALK_RECAST Recast REQUIRED)
find_library(HULLWALK_DETOUR Detour REQUIRED)

# What the program has beyond the library.
file(GLOB extra_sources CONFIGURE_DEPENDS dynamics/*.cpp navigation/*.cpp)
add_library(hullwalk_extras STATIC ${extra_sources})
target_include_directories(hullwalk_extras PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(hullwalk_extras SYSTEM PRIVATE ${HULLWALK_RECAST_HEADERS})
target_link_libraries(hullwalk_extras
    PUBLIC hullwalk_core
    PRIVATE TBB::tbb ${HULLWALK_RECAST} ${HULLWALK_DETOUR} hullwalk_options)

add_subdirectory(io)
