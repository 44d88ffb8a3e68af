# One executable for each layer: tests/NAME becomes `test_NAME`.

# Optimising GoogleTest's macros takes far longer than running them. The layers under test stay optimised.
add_compile_options(-O0)

file(GLOB_RECURSE support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support OBJECT ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC pinwheel_base GTest::gmock GTest::gtest)
# Only this file knows the checkout's path, so the rest stay shareable in ccache.
set_source_files_properties(support/source_dir.cpp PROPERTIES
    COMPILE_DEFINITIONS PINWHEEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_custom_target(unit_tests)

# pinwheel_tests(FOLDER [layer that its tests need...]), where a folder that is named after a layer has that anyway.
function(pinwheel_tests layer)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    if(NOT sources)
        return()
    endif()
    list(TRANSFORM ARGV PREPEND pinwheel_ OUTPUT_VARIABLE libraries)
    if(NOT TARGET pinwheel_${layer})
        list(POP_FRONT libraries)
    endif()
    add_executable(test_${layer} ${sources})
    target_link_libraries(test_${layer} PRIVATE ${libraries} test_support GTest::gtest_main)
    pinwheel_unity(test_${layer})
    add_dependencies(unit_tests test_${layer})
    add_test(NAME test_${layer} COMMAND test_${layer} --gtest_brief=1)
    # Against a hang. Under the sanitisers, the editor's take many minutes.
    set_tests_properties(test_${layer} PROPERTIES TIMEOUT 1500)
endfunction()

pinwheel_tests(base)
pinwheel_tests(ecs)
pinwheel_tests(model)
pinwheel_tests(media)
pinwheel_tests(pack)
pinwheel_tests(importer)
pinwheel_tests(sim)
pinwheel_tests(scenery player)
pinwheel_tests(logic player)
pinwheel_tests(render platform)
pinwheel_tests(audio player)
pinwheel_tests(platform)
# For virtual gamepads.
target_link_libraries(test_platform PRIVATE library::sdl)
pinwheel_tests(player screen)
pinwheel_tests(profiler monitor)
pinwheel_tests(sdk)
pinwheel_tests(editor)
# The longest starts first.
set_tests_properties(test_editor PROPERTIES COST 1000)
pinwheel_tests(cli)
pinwheel_tests(agent)
target_sources(test_agent PRIVATE editor/editor_rig.cpp editor/ui_rig.cpp)
# A sanitiser has a heap of its own, which holds on to what is freed.
if(NOT PINWHEEL_SANITIZE)
    pinwheel_tests(endurance editor)
    target_sources(test_endurance PRIVATE editor/editor_rig.cpp editor/ui_rig.cpp)
endif()

add_subdirectory(fuzz)
