# Builds one third-party library, apart from Pinwheel's own build; see ../libraries.cmake.
# The recipe LIBRARY.cmake compiles the folder SOURCE into a static library, and installs it with its headers.
cmake_minimum_required(VERSION 3.25)
project(library C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_INSTALL_LIBDIR lib)
set(CMAKE_INSTALL_MESSAGE NEVER)
add_compile_options(-ffp-contract=off -ffunction-sections -fdata-sections -w)
if(EMSCRIPTEN)
    add_compile_options(-fwasm-exceptions)
    # A page is downloaded, so only what runs in every tick is built for speed.
    if(NOT LIBRARY STREQUAL "lua")
        add_compile_options(-Os)
    endif()
endif()

# Replaces every `anchor` with `text`, in which @ stands for the anchor itself. The file is anywhere below `root`,
# which a recipe sets to its copy of the source.
function(edit file anchor text)
    file(GLOB_RECURSE path ${root}/${file})
    file(READ ${path} content)
    string(FIND "${content}" "${anchor}" found)
    if(found EQUAL -1)
        message(FATAL_ERROR "${file} has no \"${anchor}\"")
    endif()
    string(REPLACE "@" "${anchor}" text "${text}")
    string(REPLACE "${anchor}" "${text}" content "${content}")
    file(WRITE ${path} "${content}")
endfunction()

include(${LIBRARY}.cmake)
