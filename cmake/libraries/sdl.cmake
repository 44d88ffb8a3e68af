set(SDL_STATIC ON CACHE BOOL "")
foreach(part SHARED TEST_LIBRARY GPU RENDER CAMERA VULKAN SENSOR KMSDRM)
    set(SDL_${part} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${SOURCE} sdl)

set_target_properties(SDL3-static PROPERTIES OUTPUT_NAME sdl)
install(TARGETS SDL3-static)
install(DIRECTORY ${SOURCE}/include/SDL3 TYPE INCLUDE)
