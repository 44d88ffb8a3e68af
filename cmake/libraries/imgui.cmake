set(sources
    imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl3.cpp
    misc/cpp/imgui_stdlib.cpp)
set(headers
    imconfig.h imgui.h imgui_internal.h backends/imgui_impl_opengl3.h misc/cpp/imgui_stdlib.h)
list(TRANSFORM sources PREPEND ${SOURCE}/)
list(TRANSFORM headers PREPEND ${SOURCE}/)
file(GLOB bundled_stb ${SOURCE}/imstb_*.h)

add_library(imgui STATIC ${sources})
target_include_directories(imgui PRIVATE ${SOURCE})
target_compile_definitions(imgui PRIVATE IMGUI_IMPL_OPENGL_ES3 ImDrawIdx=unsigned)
install(TARGETS imgui)
install(FILES ${headers} ${bundled_stb} TYPE INCLUDE)
