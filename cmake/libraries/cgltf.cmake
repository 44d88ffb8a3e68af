# Debian has no package of cgltf, and carries it in the source of meshoptimizer.
file(WRITE ${CMAKE_BINARY_DIR}/cgltf.c [[
#define CGLTF_IMPLEMENTATION
#include <cgltf.h>
]])
add_library(cgltf STATIC ${CMAKE_BINARY_DIR}/cgltf.c)
target_include_directories(cgltf PRIVATE ${SOURCE}/extern)
install(TARGETS cgltf)
install(FILES ${SOURCE}/extern/cgltf.h TYPE INCLUDE)
