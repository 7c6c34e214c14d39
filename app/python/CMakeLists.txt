# The package is put together in python/hullwalk of the build folder, and a wheel takes the built parts from there.
find_package(pybind11 2.10 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
set(package ${PROJECT_BINARY_DIR}/python/hullwalk)

pybind11_add_module(hullwalk_python_core NO_EXTRAS hull_bindings.cpp module.cpp navigation_bindings.cpp world_bindings.cpp)
set_target_properties(hullwalk_python_core PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
compile_by_folder(hullwalk_python_core)
target_compile_options(hullwalk_python_core PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(hullwalk_python_core PRIVATE HULLWALK_VERSION="${PROJECT_VERSION}")
target_link_libraries(hullwalk_python_core PRIVATE hullwalk_io fmt::fmt TBB::tbb hullwalk_options)
target_link_options(hullwalk_python_core PRIVATE LINKER:--exclude-libs,ALL)

add_custom_target(hullwalk-python ALL
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/hullwalk ${package}
    COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:hullwalk_cad> $<TARGET_FILE:hullwalk-reader> ${package})
add_dependencies(hullwalk-python hullwalk_python_core hullwalk-reader hullwalk_cad)

if(SKBUILD)
    install(TARGETS hullwalk_python_core hullwalk-reader hullwalk_cad DESTINATION hullwalk COMPONENT python)
endif()
