cmake_minimum_required(VERSION 3.25)
project(Pinwheel VERSION 0.1.0 LANGUAGES CXX)
enable_testing()

option(PINWHEEL_SANITIZE "Build with the address and undefined-behaviour sanitisers" OFF)
option(PINWHEEL_FUZZ "Also build with the coverage that libFuzzer steers by; needs Clang" OFF)
option(PINWHEEL_UNITY "Compile each folder of sources as one" ON)

include(cmake/compiler.cmake)
include(cmake/embed.cmake)
include(cmake/layers.cmake)
include(cmake/libraries.cmake)
include(cmake/unity.cmake)

# What runs on the desktop and in WebAssembly alike.

pinwheel_library(box2d)
pinwheel_library(bullet)
pinwheel_library(cgltf)
pinwheel_library(fmt)
pinwheel_library(yyjson)
pinwheel_library(stb)
pinwheel_library(webp)
pinwheel_library(freetype)
pinwheel_library(lua)
pinwheel_library(zlib)
pinwheel_library(miniaudio)
pinwheel_library(pugixml)
pinwheel_library(zstd)
pinwheel_system_headers(cli11 CLI CLI.hpp)

pinwheel_layer(base PUBLIC library::fmt PRIVATE library::yyjson)
pinwheel_layer(ecs USES base)
pinwheel_layer(model USES base)
pinwheel_layer(media USES base PRIVATE library::stb library::webp library::freetype library::miniaudio library::cgltf)
pinwheel_layer(sim USES ecs model PRIVATE library::box2d)
pinwheel_layer(logic USES sim EXCLUDE "^src/logic/lua/")
# Nothing reads the floating-point status flags. Saying so lets loops with conditions be vectorised, and changes no value.
set_source_files_properties(src/logic/vm/block_vm.cpp src/sim/particles/flight.cpp
    PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math;$<$<BOOL:${EMSCRIPTEN}>:-msimd128>")
# This would merge the jumps that end its instructions into one.
set_source_files_properties(src/logic/vm/single_vm.cpp
    PROPERTIES COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fno-crossjumping;-fno-gcse>")
pinwheel_layer(lua FOLDER logic/lua USES logic PRIVATE library::lua)
pinwheel_embed(pinwheel_lua lua_prelude FILES ${PROJECT_SOURCE_DIR}/src/logic/lua/prelude.lua)
pinwheel_layer(scenery USES sim media PRIVATE library::bullet)
# A small web player has stand-ins for these, but not for the rest of their folders.
pinwheel_apart(src/logic/lua/script_runner.cpp src/scenery/model_checks.cpp src/scenery/skeletons.cpp)
pinwheel_layer(player USES lua scenery EXCLUDE "^src/player/screen/")
pinwheel_layer(profiler USES player EXCLUDE "^src/profiler/screen/")
pinwheel_layer(sdk USES player)
target_include_directories(pinwheel_sdk PUBLIC include)
pinwheel_layer(pack USES model PRIVATE library::zlib)
pinwheel_layer(render USES scenery)
# These name GL's functions, so whatever they are part of must be linked with GL.
pinwheel_apart(src/render/gl/linked_functions.cpp src/render/gl/scenery/linked_scenery_functions.cpp)
pinwheel_layer(audio USES sim media PRIVATE library::miniaudio)
pinwheel_layer(importer USES model media PRIVATE library::pugixml library::zlib library::zstd)
pinwheel_layer(cli USES profiler pack audio importer PUBLIC library::cli11 EXCLUDE "/main_[^/]*\\.cpp$")
target_compile_definitions(pinwheel_cli PRIVATE PINWHEEL_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
    # A page is downloaded, so only what runs in every tick is built for speed.
    file(GLOB_RECURSE hot CONFIGURE_DEPENDS src/ecs/*.cpp src/logic/vm/single_vm.cpp src/sim/collision/*.cpp
        src/scenery/solids/*.cpp)
    set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -O2)
    # And what runs only as a game loads is built as small as can be.
    file(GLOB_RECURSE cold CONFIGURE_DEPENDS src/model/schema/*types.cpp src/model/files/*.cpp src/model/actions.cpp
        src/model/controls.cpp src/model/outline.cpp src/model/model_files.cpp src/model/references.cpp
        src/model/tiles/tile_set.cpp src/model/script/*.cpp src/logic/graph/*.cpp src/logic/compiler/*.cpp
        src/pack/*.cpp src/sim/snapshot.cpp src/sim/input/tape.cpp src/sim/input/input_event.cpp
        src/media/bitmap_font.cpp src/render/font_library.cpp src/logic/api/table.cpp src/logic/api/events.cpp
        src/logic/api/calls.cpp src/logic/api/states.cpp src/logic/api/flow.cpp src/logic/api/values.cpp
        src/model/schema/compounds.cpp src/model/schema/text_forms.cpp src/model/project.cpp src/model/check*.cpp
        src/model/font_pages.cpp src/model/stack.cpp src/model/timeline.cpp src/base/json_parse.cpp src/sim/scenes.cpp
        src/sim/reshape.cpp src/render/gl/quad_shader.cpp src/player/screen/saved_game.cpp)
    set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -Oz)
    # Only Lua and CLI11 throw, and never through these, so they need no code to clean up after that.
    foreach(layer model logic render)
        target_compile_options(pinwheel_${layer} PRIVATE -fignore-exceptions)
    endforeach()
endif()

function(pinwheel_find_font variable file folder)
    find_file(${variable} ${file} PATHS /usr/share/fonts/${folder} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
endfunction()

pinwheel_find_font(PINWHEEL_REGULAR_FONT Inter-Regular.otf opentype/inter)
pinwheel_find_font(PINWHEEL_BOLD_FONT Inter-SemiBold.otf opentype/inter)
pinwheel_embed(pinwheel_media fonts FILES ${PINWHEEL_REGULAR_FONT} ${PINWHEEL_BOLD_FONT})
pinwheel_embed(pinwheel_player templates FOLDER templates)
pinwheel_embed(pinwheel_player examples FOLDER examples EXCLUDE "^cpp-")
pinwheel_embed(pinwheel_player guide FILES docs/authoring.md)

# The rest has a folder `web` for what a page needs, or `local` for what needs this machine.

if(EMSCRIPTEN)
    set(elsewhere "/local/")
    pinwheel_library(imgui)
    # A page is the window, so of these two layers it needs only what knows no SDL.
    pinwheel_layer(platform USES base EXCLUDE "^src/platform/(clock|folder_watch|gl_context|sdl|user|window).*\\.cpp$|/local/")
    pinwheel_layer(screen FOLDER player/screen USES player render audio platform
        EXCLUDE "/(disk_follower|pictures|play_window)\\.")
else()
    set(elsewhere "/web/")
    find_package(Threads REQUIRED)
    pinwheel_library(sdl Threads::Threads ${CMAKE_DL_LIBS})
    pinwheel_library(httplib Threads::Threads)
    pinwheel_library(imgui GLESv2)
    pinwheel_layer(platform USES base PRIVATE library::sdl EXCLUDE ${elsewhere})
    pinwheel_layer(screen FOLDER player/screen USES player render audio platform)
endif()
# As in its recipe. A large graph has more vertices than 16 bits can count, and GLES3 cannot draw from an offset.
target_compile_definitions(library::imgui INTERFACE ImDrawIdx=unsigned)

pinwheel_layer(export USES player pack EXCLUDE ${elsewhere})
pinwheel_layer(monitor FOLDER profiler/screen USES profiler screen EXCLUDE ${elsewhere})
pinwheel_layer(editor USES monitor export importer PUBLIC library::imgui EXCLUDE ${elsewhere})

pinwheel_find_font(PINWHEEL_ICON_FONT MaterialIcons-Regular.ttf truetype/material-design-icons-iconfont)
pinwheel_embed(pinwheel_editor icons FILES ${PINWHEEL_ICON_FONT})
pinwheel_find_font(PINWHEEL_CODE_FONT JetBrainsMono-Regular.ttf truetype/jetbrains-mono)
pinwheel_embed(pinwheel_editor code_font FILES ${PINWHEEL_CODE_FONT})

include(cmake/notices.cmake)
if(EMSCRIPTEN)
    add_subdirectory(bench)
    include(cmake/web.cmake)
    return()
endif()

pinwheel_layer(server USES export PRIVATE library::httplib)
pinwheel_layer(agent USES editor)
target_compile_definitions(pinwheel_agent PRIVATE PINWHEEL_VERSION="${PROJECT_VERSION}")
file(GLOB pages CONFIGURE_DEPENDS docs/*.md)
pinwheel_embed(pinwheel_agent manual FILES ${pages})

add_executable(pinwheel src/cli/main_desktop.cpp)
target_link_libraries(pinwheel PRIVATE pinwheel_cli pinwheel_agent pinwheel_server)

# A Linux export is a copy of this, with a game behind it. It asks no more of a machine than the C library.
add_executable(pinwheel-player src/cli/main_player_desktop.cpp)
target_link_libraries(pinwheel-player PRIVATE pinwheel_screen pinwheel_pack)
target_link_options(pinwheel-player PRIVATE -s -static-libstdc++ -static-libgcc)
pinwheel_notices(${PROJECT_BINARY_DIR}/pinwheel-player.txt ${sdl_works})
add_dependencies(pinwheel pinwheel-player)

include(cmake/package.cmake)
include(cmake/install.cmake)
include(cmake/deb.cmake)

# Someone who only makes games need not have GoogleTest.
find_package(GTest CONFIG QUIET)
if(TARGET GTest::gmock)
    add_subdirectory(tests)
endif()

file(GLOB bench CONFIGURE_DEPENDS bench/CMakeLists.tx[t])
if(bench)
    add_subdirectory(bench)
endif()
