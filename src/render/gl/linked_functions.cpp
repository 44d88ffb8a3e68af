#include "render/gl/linked_functions.h"

#include "render/gl/api.h"
#include "render/gl/scenery/scenery_renderer.h"

namespace pinwheel {

void (*linked_gl_function(const char* name))() {
#define PINWHEEL_GL_ROW(function) {"gl" #function, reinterpret_cast<void (*)()>(&gl##function)},
    const std::initializer_list<std::pair<std::string_view, void (*)()>> rows = {
        PINWHEEL_GL_FUNCTIONS(PINWHEEL_GL_ROW)};
#undef PINWHEEL_GL_ROW
    for (const auto& [known, function] : rows) {
        if (known == name) {
            return function;
        }
    }
    return linked_scenery_function(name);
}

} // namespace pinwheel
