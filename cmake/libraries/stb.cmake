# Only the formats that we read, and only from memory.
file(WRITE ${CMAKE_BINARY_DIR}/stb.c [[
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
]])
add_library(stb STATIC ${CMAKE_BINARY_DIR}/stb.c)
target_include_directories(stb PRIVATE ${SOURCE})
install(TARGETS stb)
install(FILES ${SOURCE}/stb_image.h ${SOURCE}/stb_image_write.h TYPE INCLUDE)
