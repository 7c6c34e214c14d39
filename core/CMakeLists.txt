find_package(glm REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)

find_path(HULLWALK_RECAST_HEADERS Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(HULLWALK_RECAST Recast REQUIRED)
find_library(HULLWALK_DETOUR Detour REQUIRED)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER core_sources EXCLUDE REGEX "/core/io/[^/]*$")
add_library(hullwalk_core STATIC ${core_sources})
# Highway includes these files from themselves.
set_source_files_properties(collision/sweeper.cpp geometry/support.cpp spatial/box_runs.cpp volumes/nearness.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(hullwalk_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(hullwalk_core PUBLIC glm::glm PRIVATE TBB::tbb PkgConfig::highway ${HULLWALK_RECAST} ${HULLWALK_DETOUR} hullwalk_options)
target_include_directories(hullwalk_core SYSTEM PRIVATE ${HULLWALK_RECAST_HEADERS})

add_subdirectory(io)
