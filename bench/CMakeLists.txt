# The C++ contenders of bench/run, which builds them when it needs them. All get the project's own flags.

function(pinwheel_bench source)
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

pinwheel_bench(ecs/ecs_move.cpp pinwheel_ecs)
pinwheel_bench(ecs/ecs_move_arrays.cpp)
pinwheel_bench(editor/large_graph.cpp pinwheel_editor)
pinwheel_bench(editor/large_map.cpp pinwheel_editor)
pinwheel_bench(editor/large_scene.cpp pinwheel_editor)
pinwheel_bench(memory/steady_tick.cpp pinwheel_player)
pinwheel_bench(render/many_cubes.cpp pinwheel_render pinwheel_platform)
pinwheel_bench(peers/bullet/bare_bullet.cpp library::bullet)

set(PINWHEEL_ENTT_DIR "" CACHE PATH "EnTT's include folder, which bench/run installs")
if(EXISTS "${PINWHEEL_ENTT_DIR}/entt/entt.hpp")
    pinwheel_bench(ecs/ecs_move_entt.cpp)
    target_include_directories(ecs_move_entt SYSTEM PRIVATE ${PINWHEEL_ENTT_DIR})
    # Our own assertions stay on in a release, but EnTT's users ship without its.
    target_compile_definitions(ecs_move_entt PRIVATE NDEBUG)
endif()
