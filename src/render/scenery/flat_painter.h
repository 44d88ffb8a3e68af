// What is flat and stands in a 3D world, into a `Lineup`: sprites, texts, shapes, particles and trails.
#pragma once

#include "render/scenery/lineup.h"
#include "render/scenery/scenery_painter.h"

namespace pinwheel {

class FlatPainter {
public:
    FlatPainter(const TextureStore& textures, Lineup& lineup) : textures_(textures), lineup_(lineup) {}

    /// The request must stay while the picture is made. `zoom` is the picture's pixels to one of the eye's.
    void begin(const SceneryRequest& request, double zoom);

    /// A sprite, text, shape or tile map. It is read from its +z side.
    void add(Entity object, Affine3 place, bool faces_eye);
    /// With its broods. `place` is its emitter's.
    void add(const Swarm& swarm, const Affine3& place);
    void add(const Ribbon& ribbon);

    /// All that was drawn flat on the way.
    const DrawList& sheet() const { return sheet_; }

private:
    /// A point of a strip that turns its side to the eye. Its thickness is in metres.
    struct Knot {
        Vec3 at;
        double thickness;
        Color color;
    };

    /// Draws `knots_`, and empties it.
    void add_strip(Blend blend);
    void add_quad(const std::array<Vec3, 4>& corners, const Paint& paint, Blend blend);

    const TextureStore& textures_;
    Lineup& lineup_;
    const SceneryRequest* request_ = nullptr;
    double zoom_ = 1;
    DrawList sheet_;
    std::vector<Knot> knots_;
};

} // namespace pinwheel
