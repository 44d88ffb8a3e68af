# pinwheel_layer(NAME [FOLDER path] [EXCLUDE regex] [USES layer...] [PUBLIC library...] [PRIVATE library...])
#
# Makes the library `pinwheel_NAME` from every source under src/FOLDER, which is src/NAME unless given.
function(pinwheel_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "FOLDER;EXCLUDE" "USES;PUBLIC;PRIVATE")
    if(NOT layer_FOLDER)
        set(layer_FOLDER ${name})
    endif()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
        src/${layer_FOLDER}/*.cpp src/${layer_FOLDER}/*.h)
    if(layer_EXCLUDE)
        list(FILTER files EXCLUDE REGEX ${layer_EXCLUDE})
    endif()

    set(target pinwheel_${name})
    if(files MATCHES "\\.cpp")
        add_library(${target} STATIC ${files})
        target_link_libraries(${target} PRIVATE ${layer_PRIVATE})
        pinwheel_unity(${target})
        set(scope PUBLIC)
    else()
        add_library(${target} INTERFACE)
        set(scope INTERFACE)
    endif()
    target_include_directories(${target} ${scope} ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${target} ${scope} ${layer_PUBLIC})

    set(visible ${files})
    foreach(used IN LISTS layer_USES)
        target_link_libraries(${target} ${scope} pinwheel_${used})
        get_target_property(inherited pinwheel_${used} VISIBLE_HEADERS)
        list(APPEND visible ${inherited})
    endforeach()
    list(FILTER visible INCLUDE REGEX "\\.h$")
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES VISIBLE_HEADERS "${visible}")

    # All layers share one include path, so the compiler cannot tell when one reaches into another.
    add_test(NAME includes_${name}
        COMMAND ${CMAKE_COMMAND} -DLAYER=${name} "-DFILES=${files}" "-DVISIBLE=${visible}" -P cmake/check_includes.cmake
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()
