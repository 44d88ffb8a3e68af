#include "render/gl/scenery/scenery_api.h"
#include "render/gl/scenery/scenery_renderer.h"

namespace pinwheel {

void (*linked_scenery_function(std::string_view name))() {
#define PINWHEEL_GL_ROW(function) {"gl" #function, reinterpret_cast<void (*)()>(&gl##function)},
    const std::initializer_list<std::pair<std::string_view, void (*)()>> rows = {
        PINWHEEL_SCENERY_FUNCTIONS(PINWHEEL_GL_ROW)};
#undef PINWHEEL_GL_ROW
    for (const auto& [known, function] : rows) {
        if (known == name) {
            return function;
        }
    }
    return nullptr;
}

} // namespace pinwheel
