// Puts what a picture has into order: it culls, gathers what can be drawn with one call, and sorts what is translucent.
#pragma once

#include "base/pixels.h"
#include "render/scenery/scenery_list.h"
#include "sim/spatial/eye.h"

#include <unordered_map>

namespace pinwheel {

struct Showing {
    bool is_seen = true;
    bool casts_shadow = true;
};

/// Places are in the world.
class Lineup {
public:
    /// Starts `list` afresh, but for its daylight and switches, which must be set. It must stay until `finish`.
    void begin(SceneryList& list, const Eye& eye);

    /// `bounds` is around it in the world. `instance` gets its place here.
    void add(const std::shared_ptr<const Geometry>& geometry, Coat coat, SceneryInstance instance, const Affine3& place,
             const Box3& bounds, Showing showing);
    /// Returns the index of the first.
    float add_joints(std::span<const Affine3> joints);

    /// The corners are in the order of a `Quad`'s. An empty `source` is all of a texture of that size.
    void add_quad(const std::array<Vec3, 4>& corners, Color color, TextureId texture, PixelSize size, PixelRect source,
                  Blend blend);
    /// The quads that come after this keep their order, and are sorted as one thing at that place.
    void begin_quads(Vec3 place);

    void add_lamp(Vec3 place, double range, Vec3 light);
    void finish();

    const Eye& eye() const { return eye_; }
    bool can_see(const Box3& bounds) const;
    /// Roughly, how many of the view's pixels a metre takes there.
    double pixels_at(Vec3 place) const {
        return focal_length_ / std::max(length(place - eye_.place.origin), Eye::nearest);
    }

private:
    struct Group {
        std::shared_ptr<const Geometry> geometry;
        Coat coat;
        /// For each shadow, and last for the eye.
        std::array<std::vector<SceneryInstance>, shadow_count + 1> instances{};
    };
    struct Veil {
        Vec3 place;
        SceneryDraw draw;
        SceneryInstance instance{};
    };
    struct Lamp {
        Vec3 place;
        double range;
        Vec3 light;
    };

    void aim_shadows();
    Group& group_for(const std::shared_ptr<const Geometry>& geometry, const Coat& coat);
    void finish_veils();
    void finish_lamps();

    SceneryList* list_ = nullptr;
    Eye eye_;
    double focal_length_ = 1;
    /// The ways into the view, through its four sides.
    std::array<Vec3, 4> inward_{};
    std::array<Affine3, shadow_count> to_shadow_{};
    std::vector<Group> groups_;
    std::unordered_multimap<const Geometry*, std::size_t> groups_by_geometry_;
    std::size_t last_group_ = 0;
    std::vector<Veil> veils_;
    std::vector<FlatVertex> quads_;
    Vec3 quads_place_;
    bool joins_quads_ = false;
    std::vector<Lamp> lamps_;
};

} // namespace pinwheel
