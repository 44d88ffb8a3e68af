# The library that `find_package(pinwheel)` finds. It is shared, and lets out only what include/pinwheel declares, so a
# program may link its own Lua, SDL or {fmt} beside it.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(pinwheel_shared SHARED src/cli/main_library.cpp)
set_target_properties(pinwheel_shared PROPERTIES OUTPUT_NAME pinwheel EXPORT_NAME pinwheel SOVERSION 1
    LINK_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/library.map)
target_link_libraries(pinwheel_shared PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,pinwheel_sdk> pinwheel_cli pinwheel_agent)
target_link_options(pinwheel_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/library.map
    $<$<NOT:$<BOOL:${PINWHEEL_SANITIZE}>>:LINKER:--no-undefined>)
target_include_directories(pinwheel_shared INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(pinwheel_shared INTERFACE cxx_std_20)
# As for our own code, and for the same reason.
target_compile_options(pinwheel_shared INTERFACE -ffp-contract=off)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/pinwheel)
write_basic_package_version_file(pinwheel-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS pinwheel_shared EXPORT pinwheel COMPONENT library)
install(DIRECTORY include/pinwheel TYPE INCLUDE COMPONENT library)
install(EXPORT pinwheel NAMESPACE pinwheel:: FILE pinwheel-config.cmake DESTINATION ${package_folder} COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/pinwheel-config-version.cmake DESTINATION ${package_folder} COMPONENT library)

pinwheel_notices(${PROJECT_BINARY_DIR}/NOTICES.txt ${all_works})
install(FILES ${PROJECT_BINARY_DIR}/NOTICES.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/pinwheel COMPONENT library)

# So that the example is linted with the rest. A test builds it against the installed package.
add_executable(boids examples/cpp-boids/boids.cpp)
target_link_libraries(boids PRIVATE pinwheel_shared)
