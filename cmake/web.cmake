# The three WebAssembly programs: the command line for Node, the player of exported games, and the editor.

add_link_options(-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)

add_executable(pinwheel src/cli/main_node.cpp)
target_link_libraries(pinwheel PRIVATE pinwheel_cli)
target_link_options(pinwheel PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)

# The page loads the WebAssembly itself, to show how far that has come.
add_link_options(--no-entry -sENVIRONMENT=web -sMODULARIZE -sINCOMING_MODULE_JS_API=wasmBinary,onAbort
    -sDYNAMIC_EXECUTION=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
set(pages ${PROJECT_SOURCE_DIR}/web)

# `web_player` makes web-player.zip: all of an export but the game.
# The whole fonts would be a third of the download. These ranges must hold `is_in_latin_part` of src/media/font.h.
# Without subroutines they are larger, but pack smaller.
find_program(PINWHEEL_SUBSETTER pyftsubset PATHS /usr/bin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/latin)
foreach(font ${PINWHEEL_REGULAR_FONT} ${PINWHEEL_BOLD_FONT})
    cmake_path(GET font FILENAME name)
    list(APPEND latin_fonts ${PROJECT_BINARY_DIR}/latin/${name})
    add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/latin/${name} DEPENDS ${font}
        COMMAND ${PINWHEEL_SUBSETTER} ${font} --unicodes=20-17f,2010-2027 --layout-features=kern --notdef-outline
            --desubroutinize
            --output-file=latin/${name})
endforeach()
# pinwheel_web_player(NAME [PART...]) leaves out those parts, by linking what answers in their place. An export takes the
# smallest that will do: see src/export/web_players.h.
function(pinwheel_web_player name)
    list(TRANSFORM ARGN REPLACE ".+" "src/cli/main_without_\\0.cpp")
    add_executable(player_${name} src/cli/main_player_web.cpp ${ARGN})
    set_target_properties(player_${name} PROPERTIES OUTPUT_NAME player RUNTIME_OUTPUT_DIRECTORY web-player/${name})
    target_link_libraries(player_${name} PRIVATE pinwheel_screen pinwheel_pack)
    target_link_options(player_${name} PRIVATE
        -Oz -sEXPORT_NAME=createPlayer -sFILESYSTEM=0 -sEXPORTED_RUNTIME_METHODS=ccall,HEAPU8)
    pinwheel_embed(player_${name} fonts INSTEAD FILES ${latin_fonts})
endfunction()
pinwheel_web_player(plain bullet scenery bodies lua)
pinwheel_web_player(scripts bullet scenery bodies)
pinwheel_web_player(bodies bullet scenery)
pinwheel_web_player(full)
pinwheel_notices(${PROJECT_BINARY_DIR}/web-player/NOTICES.txt emscripten musl)
set(player_page ${pages}/loading.js ${pages}/devices.js ${pages}/player/index.html ${pages}/player/page.js)
add_custom_command(OUTPUT web-player.zip
    COMMAND ${CMAKE_COMMAND} -E copy ${player_page} web-player
    COMMAND ${CMAKE_COMMAND} -E chdir web-player ${CMAKE_COMMAND} -E tar cf ../web-player.zip --format=zip
        index.html loading.js devices.js page.js NOTICES.txt plain/player.js plain/player.wasm
        scripts/player.js scripts/player.wasm bodies/player.js bodies/player.wasm full/player.js full/player.wasm
    DEPENDS player_plain player_scripts player_bodies player_full ${player_page}
        ${PROJECT_BINARY_DIR}/web-player/NOTICES.txt)
add_custom_target(web_player ALL DEPENDS web-player.zip)

# `web_editor` makes the folder web-editor, which any host can serve as it is.
add_executable(editor src/cli/main_editor_web.cpp)
set_target_properties(editor PROPERTIES RUNTIME_OUTPUT_DIRECTORY web-editor)
target_link_libraries(editor PRIVATE pinwheel_editor embind)
target_link_options(editor PRIVATE -sEXPORT_NAME=createEditor -sEXPORTED_RUNTIME_METHODS=FS)
pinwheel_notices(${PROJECT_BINARY_DIR}/web-editor/NOTICES.txt emscripten musl ${editor_works})
file(GLOB editor_scripts CONFIGURE_DEPENDS ${pages}/*.js ${pages}/editor/*.js)
add_custom_command(OUTPUT web-editor/index.html
    COMMAND ${CMAKE_COMMAND} -E copy ${editor_scripts} web-player.zip web-editor
    COMMAND ${CMAKE_COMMAND} -DPAGE=${pages}/editor/index.html -P ${PROJECT_SOURCE_DIR}/cmake/editor_page.cmake
    DEPENDS editor web_player web-player.zip ${editor_scripts} ${pages}/editor/index.html)
add_custom_target(web_editor ALL DEPENDS web-editor/index.html)
