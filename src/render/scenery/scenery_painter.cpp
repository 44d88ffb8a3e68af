#include "render/scenery/scenery_painter.h"

namespace pinwheel {

std::unique_ptr<SceneryPainter> make_scenery_painter(TextureStore& /*textures*/) {
    return nullptr;
}

} // namespace pinwheel
