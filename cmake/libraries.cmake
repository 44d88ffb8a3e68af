# Third-party libraries. Each is downloaded and built once, in the user's cache folder, for all checkouts and presets.

if(DEFINED ENV{PINWHEEL_CACHE})
    set(pinwheel_cache $ENV{PINWHEEL_CACHE})
elseif(DEFINED ENV{XDG_CACHE_HOME})
    set(pinwheel_cache $ENV{XDG_CACHE_HOME}/pinwheel)
else()
    set(pinwheel_cache $ENV{HOME}/.cache/pinwheel)
endif()

function(pinwheel_build_library name source prefix)
    # Another checkout may be at the same work.
    file(LOCK ${pinwheel_cache}/libraries/lock GUARD FUNCTION)
    if(EXISTS ${prefix}/built)
        return()
    endif()
    if(NOT EXISTS ${source})
        execute_process(COMMAND ${PROJECT_SOURCE_DIR}/tools/fetch-library ${name} ${source} COMMAND_ERROR_IS_FATAL ANY)
    endif()

    message(NOTICE "pinwheel: building ${name}, once for all checkouts")
    if(CMAKE_TOOLCHAIN_FILE)
        set(toolchain --toolchain ${CMAKE_TOOLCHAIN_FILE})
    else()
        set(toolchain -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER})
    endif()
    file(REMOVE_RECURSE ${prefix})
    execute_process(
        COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR}/cmake/libraries -B ${prefix}/build -G Ninja ${toolchain}
            -DLIBRARY=${name} -DSOURCE=${source} -DCMAKE_INSTALL_PREFIX=${prefix} -DCMAKE_BUILD_TYPE=Release
            "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG" -DCMAKE_CXX_FLAGS_RELEASE=-O2 --no-warn-unused-cli
        OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ${CMAKE_COMMAND} --build ${prefix}/build --target install COMMAND_ERROR_IS_FATAL ANY)
    file(REMOVE_RECURSE ${prefix}/build)
    file(TOUCH ${prefix}/built)
endfunction()

# Defines the target `library::NAME` for an entry of tools/libraries.txt, building it first if need be. Its
# source is in `NAME_source`.
function(pinwheel_library name)
    set(manifest ${PROJECT_SOURCE_DIR}/tools/libraries.txt)
    set(recipes ${PROJECT_SOURCE_DIR}/cmake/libraries)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
        ${manifest} ${recipes}/CMakeLists.txt ${recipes}/${name}.cmake)

    file(STRINGS ${manifest} entry REGEX "^${name} ")
    separate_arguments(entry UNIX_COMMAND "${entry}")
    list(GET entry 1 version)

    # The folder is named after all that goes into it, so a changed recipe or compiler never meets a stale build.
    file(READ ${recipes}/CMakeLists.txt common)
    file(READ ${recipes}/${name}.cmake recipe)
    string(SHA256 key
        "${entry}${common}${recipe}${CMAKE_SYSTEM_NAME}${CMAKE_CXX_COMPILER_ID}${CMAKE_CXX_COMPILER_VERSION}")
    string(SUBSTRING ${key} 0 12 key)
    set(prefix ${pinwheel_cache}/libraries/${name}-${version}-${key})
    if(NOT EXISTS ${prefix}/built)
        pinwheel_build_library(${name} ${pinwheel_cache}/sources/${name}-${version} ${prefix})
    endif()
    # If the cache is emptied, the next build configures again and so refills it.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${prefix}/built)

    set(${name}_source ${pinwheel_cache}/sources/${name}-${version} PARENT_SCOPE)
    add_library(library::${name} STATIC IMPORTED GLOBAL)
    set_target_properties(library::${name} PROPERTIES
        IMPORTED_LOCATION ${prefix}/lib/lib${name}.a
        INTERFACE_INCLUDE_DIRECTORIES ${prefix}/include
        INTERFACE_LINK_LIBRARIES "${ARGN}")
endfunction()

# Defines `library::NAME` for a header-only system package. Its folder is linked into one of our own, because the web
# build must not see the rest of the system's headers.
function(pinwheel_system_headers name folder header)
    find_path(${name}_parent ${folder}/${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${name})
    file(CREATE_LINK ${${name}_parent}/${folder} ${PROJECT_BINARY_DIR}/${name}/${folder} SYMBOLIC)
    add_library(library::${name} INTERFACE IMPORTED GLOBAL)
    if(CMAKE_CROSSCOMPILING)
        target_include_directories(library::${name} INTERFACE ${PROJECT_BINARY_DIR}/${name})
    else()
        target_include_directories(library::${name} INTERFACE ${${name}_parent})
    endif()
endfunction()
