# Decoders and filters, with no device and no threads. The switches change its structs, so users include them too.
file(WRITE ${CMAKE_BINARY_DIR}/pinwheel_miniaudio.h [[
#pragma once
#define MA_NO_DEVICE_IO
#define MA_NO_THREADING
#define MA_NO_ENCODING
#define MA_NO_GENERATION
#define MA_NO_ENGINE
#define MA_NO_NODE_GRAPH
#define MA_NO_RESOURCE_MANAGER
#include <miniaudio.h>
]])
file(WRITE ${CMAKE_BINARY_DIR}/library.c [[
#define STB_VORBIS_HEADER_ONLY
#include <extras/stb_vorbis.c>
#define MINIAUDIO_IMPLEMENTATION
#include "pinwheel_miniaudio.h"
#undef STB_VORBIS_HEADER_ONLY
#include <extras/stb_vorbis.c>
]])
add_library(miniaudio STATIC ${CMAKE_BINARY_DIR}/library.c)
target_include_directories(miniaudio PRIVATE ${SOURCE})
install(TARGETS miniaudio)
install(FILES ${SOURCE}/miniaudio.h ${CMAKE_BINARY_DIR}/pinwheel_miniaudio.h TYPE INCLUDE)
