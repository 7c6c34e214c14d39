find_package(glm REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(hullwalk_highway REQUIRED IMPORTED_TARGET GLOBAL libhwy)

# These libraries also go into shared ones, such as the Python module.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-fno-semantic-interposition)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS
    base/*.cpp geometry/*.cpp spatial/*.cpp scene/*.cpp volumes/*.cpp decomposition/*.cpp collision/*.cpp motion/*.cpp
    library/*.cpp)
add_library(hullwalk_core STATIC ${core_sources})
add_library(hullwalk::core ALIAS hullwalk_core)
set_target_properties(hullwalk_core PROPERTIES EXPORT_NAME core)
target_precompile_headers(hullwalk_core PRIVATE ${common_headers} <tbb/parallel_for.h>)
target_compile_features(hullwalk_core PUBLIC cxx_std_20)
# Highway includes these files from themselves, so the lint cannot join them with others.
set_source_files_properties(collision/sweeper.cpp decomposition/cutting/chord_loops.cpp geometry/support.cpp
    spatial/box_runs.cpp volumes/common/distance_prover.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(hullwalk_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(hullwalk_core
    PUBLIC glm::glm
    PRIVATE TBB::tbb PkgConfig::hullwalk_highway $<BUILD_INTERFACE:hullwalk_options>)

if(NOT HULLWALK_APP AND NOT HULLWALK_PYTHON)
    return()
endif()

find_package(fmt REQUIRED)

# What the program and the Python module have beyond the library.
file(GLOB_RECURSE extra_sources CONFIGURE_DEPENDS dynamics/*.cpp navigation/*.cpp review/*.cpp)
add_library(hullwalk_extras STATIC ${extra_sources})
compile_by_folder(hullwalk_extras)
target_precompile_headers(hullwalk_extras PRIVATE ${common_headers} <tbb/parallel_for.h>)
target_include_directories(hullwalk_extras PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(hullwalk_extras
    PUBLIC hullwalk_core
    PRIVATE TBB::tbb fmt::fmt hullwalk_options)

find_package(nlohmann_json REQUIRED)
pkg_check_modules(assimp REQUIRED IMPORTED_TARGET GLOBAL assimp)
pkg_check_modules(readers REQUIRED IMPORTED_TARGET GLOBAL stb libwebp libzip libxxhash glu icu-uc icu-i18n pugixml
    cairo libcrypto zlib)
find_path(HULLWALK_FAST_FLOAT fast_float/fast_float.h REQUIRED)
foreach(library IN ITEMS draco meshoptimizer)
    find_library(HULLWALK_${library} ${library} REQUIRED)
    list(APPEND reader_libraries ${HULLWALK_${library}})
endforeach()

# Open CASCADE's own CMake files ask for all of its parts. From version 7.8 on, its translators have other names.
find_path(HULLWALK_OCCT_HEADERS STEPCAFControl_Reader.hxx PATH_SUFFIXES opencascade REQUIRED)
add_library(hullwalk_cad MODULE import/occt/cad_module.cpp)
set_target_properties(hullwalk_cad PROPERTIES
    PREFIX "" OUTPUT_NAME hullwalk-cad LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} CXX_VISIBILITY_PRESET hidden)
target_include_directories(hullwalk_cad SYSTEM PRIVATE ${HULLWALK_OCCT_HEADERS})
target_link_libraries(hullwalk_cad PRIVATE glm::glm hullwalk_options)
foreach(names IN ITEMS TKernel TKMath TKG3d TKBRep TKTopAlgo TKMesh TKLCAF TKXCAF TKXSBase
        "TKSTEP;TKDESTEP" "TKXDESTEP;TKDESTEP" "TKIGES;TKDEIGES" "TKXDEIGES;TKDEIGES")
    list(GET names 0 library)
    find_library(HULLWALK_${library} NAMES ${names} REQUIRED)
    target_link_libraries(hullwalk_cad PRIVATE ${HULLWALK_${library}})
endforeach()

# What reads and writes files.
file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS files/*.cpp import/*.cpp export/*.cpp project/*.cpp)
list(FILTER io_sources EXCLUDE REGEX "/(cad_module|reader_main).cpp$")
add_library(hullwalk_io STATIC ${io_sources})
compile_by_folder(hullwalk_io)
add_dependencies(hullwalk_io hullwalk_cad)
target_include_directories(hullwalk_io SYSTEM PRIVATE ${HULLWALK_FAST_FLOAT})
file(RELATIVE_PATH modules_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/hullwalk)
target_precompile_headers(hullwalk_io PRIVATE ${common_headers} <fmt/core.h>)
target_compile_definitions(hullwalk_io PRIVATE HULLWALK_VERSION="${PROJECT_VERSION}"
    HULLWALK_MODULES="${modules_from_program}" HULLWALK_CAD_MODULE="$<TARGET_FILE_NAME:hullwalk_cad>")
target_link_libraries(hullwalk_io
    PUBLIC hullwalk_extras
    PRIVATE TBB::tbb fmt::fmt nlohmann_json::nlohmann_json PkgConfig::assimp PkgConfig::readers ${reader_libraries}
        ${CMAKE_DL_LIBS} hullwalk_options)

add_executable(hullwalk-reader import/reader_main.cpp)
target_link_libraries(hullwalk-reader PRIVATE hullwalk_io hullwalk_options)
