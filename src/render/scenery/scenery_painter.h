// The seam behind which a 3D world becomes a `SceneryList`. A player for flat games is linked without what lies there.
#pragma once

#include "render/picture_library.h"
#include "sim/spatial/eye.h"

#include <functional>

namespace pinwheel {

/// One picture of a 3D scene, and what it needs of the painter of flat things.
struct SceneryRequest {
    const World& world;
    PictureLibrary& pictures;
    /// With none, it is the game's camera.
    std::optional<Eye> eye;
    double blend;
    std::optional<double> preview_seconds;
    /// Adds a sprite, text, shape or tile map to a flat list.
    std::function<void(DrawList&, const Affine&, Entity)> add_flat;
    /// What a swarm's particles can look like.
    std::function<std::vector<Picture>(const Swarm&)> looks_of;
};

class SceneryPainter {
public:
    SceneryPainter() = default;
    SceneryPainter(const SceneryPainter&) = delete;
    SceneryPainter& operator=(const SceneryPainter&) = delete;
    virtual ~SceneryPainter() = default;

    /// Gives the list its 3D scene. Returns whether a later preview may look different.
    virtual bool paint(const SceneryRequest& request, DrawList& list) = 0;
};

/// Null in a player that has no 3D.
std::unique_ptr<SceneryPainter> make_scenery_painter(TextureStore& textures);

} // namespace pinwheel
