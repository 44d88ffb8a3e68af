// Linked into a player for games that have no 3D scene, in place of all that reads, animates and draws one.
#include "render/gl/scenery/scenery_renderer.h"
#include "render/scenery/scenery_painter.h"
#include "scenery/skeletons.h"

namespace pinwheel {

std::unique_ptr<SkeletonSystem> make_skeleton_system() {
    return nullptr;
}

Problems check_model(const Project& /*project*/, const Asset& /*model*/, bool /*decodes*/) {
    return {};
}

Problems check_model_uses(const Project& /*project*/, const Asset& /*holder*/) {
    return {};
}

std::unique_ptr<SceneryPainter> make_scenery_painter(TextureStore& /*textures*/) {
    return nullptr;
}

Result<std::unique_ptr<SceneryRenderer>> make_scenery_renderer(const GlApi& /*gl*/, GlLoader /*loader*/,
                                                               const TextureStore& /*store*/,
                                                               TextureUploads& /*uploads*/) {
    return Problem{"this game was exported without 3D"};
}

void (*linked_scenery_function(std::string_view /*name*/))() {
    return nullptr;
}

} // namespace pinwheel
