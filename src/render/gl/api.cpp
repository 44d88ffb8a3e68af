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

Result<GLuint> link_program(const GlApi& gl, const std::string& first_lines, const char* vertex, const char* fragment) {
    const GLuint program = gl.CreateProgram();
    std::string log;
    const auto note_log = [&](GLuint object, decltype(&glGetShaderInfoLog) read) {
        GLchar text[1024] = {};
        read(object, sizeof text, nullptr, text);
        log += text;
    };
    const auto attach = [&](GLenum stage, const char* source) {
        const GLuint shader = gl.CreateShader(stage);
        const char* parts[] = {gl.is_es ? "#version 300 es\n" : "#version 330 core\n",
                               "precision highp float;\nprecision highp int;\n", first_lines.c_str(), source};
        gl.ShaderSource(shader, 4, parts, nullptr);
        gl.CompileShader(shader);
        note_log(shader, gl.GetShaderInfoLog);
        gl.AttachShader(program, shader);
        gl.DeleteShader(shader);
    };
    attach(GL_VERTEX_SHADER, vertex);
    attach(GL_FRAGMENT_SHADER, fragment);
    gl.LinkProgram(program);

    GLint linked = GL_FALSE;
    gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        note_log(program, gl.GetProgramInfoLog);
        gl.DeleteProgram(program);
        return Problem{"the graphics driver refused our shader: " + log};
    }
    return program;
}

void set_blend(const GlApi& gl, Blend blend) {
    gl.BlendFuncSeparate(blend == Blend::multiply ? GL_DST_COLOR : GL_ONE,
                         blend == Blend::add      ? GL_ONE
                         : blend == Blend::screen ? GL_ONE_MINUS_SRC_COLOR
                                                  : GL_ONE_MINUS_SRC_ALPHA,
                         GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

} // namespace pinwheel
