# What `cmake --install` adds to the library of package.cmake: the component `editor`. Nothing in it knows the prefix.

set(PINWHEEL_WEB_BUILD ${PROJECT_SOURCE_DIR}/build/web CACHE PATH "The web build whose player and editor are installed")

set(player_folder ${CMAKE_INSTALL_LIBEXECDIR}/pinwheel)
# Not share/pinwheel: under ~/.local, that holds the user's settings and saved games.
set(web_folder ${CMAKE_INSTALL_DATADIR}/pinwheel-web)
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/pinwheel)
file(RELATIVE_PATH to_player ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/pinwheel)
file(RELATIVE_PATH to_web ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/pinwheel-web)
target_compile_definitions(pinwheel_export PRIVATE PINWHEEL_PLAYER_FOLDER="${to_player}" PINWHEEL_WEB_FOLDER="${to_web}")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
install(TARGETS pinwheel)
install(TARGETS pinwheel-player DESTINATION ${player_folder})
install(FILES ${PROJECT_BINARY_DIR}/pinwheel-player.txt DESTINATION ${player_folder})

install(FILES ${PINWHEEL_WEB_BUILD}/web-player.zip DESTINATION ${web_folder} OPTIONAL)
# Its page is written last. Without that, the folder holds only the notices.
install(CODE "
    if(EXISTS \"${PINWHEEL_WEB_BUILD}/web-editor/index.html\")
        file(INSTALL \"${PINWHEEL_WEB_BUILD}/web-editor\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${web_folder}\")
    else()
        message(NOTICE \"pinwheel: without `tools/build web web_editor`, this copy lacks parts for the web\")
    endif()")

# The program writes these from its own table of commands.
set(usage ${PROJECT_BINARY_DIR}/usage)
file(MAKE_DIRECTORY ${usage})
add_custom_command(TARGET pinwheel POST_BUILD WORKING_DIRECTORY ${usage}
    COMMAND pinwheel --completions bash > pinwheel
    COMMAND pinwheel --completions zsh > _pinwheel
    COMMAND pinwheel --completions fish > pinwheel.fish
    COMMAND pinwheel --man-page > pinwheel.1)
install(FILES ${usage}/pinwheel DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${usage}/_pinwheel DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES ${usage}/pinwheel.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(FILES ${usage}/pinwheel.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

install(FILES packaging/pinwheel.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/pinwheel.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

# As in the checkout, so that their links hold.
install(FILES README.md ${PROJECT_BINARY_DIR}/NOTICES.txt DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder})
install(DIRECTORY examples/cpp-boids DESTINATION ${doc_folder}/examples PATTERN .pinwheel EXCLUDE PATTERN build EXCLUDE)
