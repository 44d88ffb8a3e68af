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

include(${LIBRARY}.cmake)
