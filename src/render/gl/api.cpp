#include "render/gl/api.h"

#include <fmt/core.h>

#include <string_view>

namespace pinwheel {

Result<GlApi> load_gl_api(GlLoader loader) {
    const char* missing = nullptr;
    const auto load = [&]<typename Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(loader(name));
        missing = function ? missing : name;
    };
    GlApi gl;
#define PINWHEEL_GL_LOAD(name) load(gl.name, "gl" #name);
    PINWHEEL_GL_FUNCTIONS(PINWHEEL_GL_LOAD)
#undef PINWHEEL_GL_LOAD
    if (missing) {
        return Problem{fmt::format("the graphics driver lacks {}; OpenGL ES 3 is needed", missing)};
    }

    const auto* version = reinterpret_cast<const char*>(gl.GetString(GL_VERSION));
    PINWHEEL_ASSERT(version != nullptr);
    gl.is_es = std::string_view(version).starts_with("OpenGL ES");
    gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &gl.max_texture_side);
    return gl;
}

void set_sampling(const GlApi& gl, GLint when_reduced, GLint when_enlarged) {
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, when_reduced);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, when_enlarged);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

} // namespace pinwheel
