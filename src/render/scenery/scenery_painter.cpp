#include "render/scenery/scenery_painter.h"

#include "base/trig.h"
#include "ecs/cursor.h"
#include "render/scenery/daylight.h"
#include "render/scenery/flat_painter.h"
#include "render/scenery/mesh_painter.h"
#include "sim/lens.h"
#include "sim/particles/spatial.h"
#include "sim/spatial/places.h"
#include "sim/spatial/surroundings.h"

namespace pinwheel {
namespace {

/// The shaders' patterns repeat after so many metres, and their ripples after so many seconds.
constexpr double pattern_metres = 1024;
constexpr double ripple_seconds = 200 * trig::pi;

Affine3 blended_local(const Position& position, const Pose& pose, const Tilt& tilt, const Previous& previous,
                      double blend) {
    if (blend >= 1 || !previous.known) {
        return local_place(position, pose, tilt);
    }
    const Vec3 now{position.x, position.y, position.z};
    const Vec3 at = now + (Vec3{previous.position.x, previous.position.y, tilt.previous_z} - now) * (1 - blend);
    const Vec3 scale{pose.scale_x, pose.scale_y, tilt.scale_z};
    const Vec3 from{tilt.previous_rotation_x, tilt.previous_rotation_y, previous.rotation};
    const Vec3 to{tilt.rotation_x, tilt.rotation_y, pose.rotation};
    return from == to ? Affine3::of(at, to, scale)
                      : turned_towards(Versor::of(from), Versor::of(to), blend).place(at, scale);
}

Affine3 blended_place(const World& world, Entity object, double blend) {
    return !object ? Affine3()
                   : blended_place(world, world.get<Links>(object).parent, blend) *
                         blended_local(world.get<Position>(object), world.get<Pose>(object), world.get<Tilt>(object),
                                       world.get<Previous>(object), blend);
}

class HierarchyPainter final : public SceneryPainter {
public:
    explicit HierarchyPainter(TextureStore& textures) : meshes_(textures, lineup_), flats_(textures, lineup_) {}

    bool paint(const SceneryRequest& request, DrawList& list) override {
        const World& world = request.world;
        request_ = &request;
        camera_ = request.eye ? Entity() : active_camera(world);
        const Eye eye =
            request.eye ? *request.eye : eye_at(world, camera_, blended_place(world, camera_, request.blend));
        const Camera* own = world.entities.get<Camera>(camera_);
        wearer_ = own != nullptr && own->view == CameraView::first_person ? from_slot<Entity>(own->followed) : Entity();

        const Environment& environment = environment_of(world);
        scenery_ = &list.begin_scenery();
        begin(environment, eye);
        meshes_.begin(request, *scenery_);
        flats_.begin(request, list.view().viewport.height / eye.size.y);
        gather(world.roots, {}, true);
        gather_particles();
        if (environment.ground) {
            meshes_.add_ground(environment);
        }
        lineup_.finish();
        list.borrow_textures(flats_.sheet());
        return meshes_.previews_clips();
    }

private:
    void begin(const Environment& environment, const Eye& eye) {
        SceneryFrame& frame = scenery_->frame;
        frame = {};
        light_by_day(environment, frame);
        const double seconds = request_->preview_seconds.value_or(
            (static_cast<double>(request_->world.ages[0]) + request_->blend - 1) * tick_seconds);
        const Vec3 at = eye.place.origin;
        frame.eye_and_seconds = to_floats({std::fmod(at.x, pattern_metres), 0, std::fmod(at.z, pattern_metres)},
                                          std::fmod(seconds, ripple_seconds));
        scenery_->has_sky = environment.sky;
        scenery_->is_lit = environment.lighting;
        scenery_->has_shadows = environment.lighting && environment.shadows;
        lineup_.begin(*scenery_, eye);
    }

    void gather(Children siblings, const Affine3& space, bool is_seen) {
        const World& world = request_->world;
        ecs::Cursor<Links, Presence, Position, Pose, Tilt, Previous, Mesh> cursor(world.entities);
        for (Entity object = siblings.first; object;) {
            const auto [links, presence, position, pose, tilt, previous, mesh] = cursor.at(object);
            if (presence->shown && presence->level == 0 && (mesh != nullptr || !floats(world, object))) {
                const Affine3 place = space * blended_local(*position, *pose, *tilt, *previous, request_->blend);
                // What hangs on the camera is meant to be seen through it, whatever that hangs on.
                const bool shows = object == camera_ || (is_seen && object != wearer_);
                if (mesh != nullptr) {
                    meshes_.add(object, *mesh, place, shows);
                } else {
                    gather_other(object, presence->type, place, shows);
                }
                if (links->children.first) {
                    gather(links->children, place, shows);
                }
            }
            object = links->next;
        }
    }

    void gather_other(Entity object, TypeId type, const Affine3& place, bool is_seen) {
        const World& world = request_->world;
        if (type == TypeId::terrain) {
            meshes_.add(world.get<Terrain>(object), place);
        } else if (type == TypeId::water) {
            gather_water(world.get<Water>(object), place.origin);
        } else if (type == TypeId::light) {
            const auto& light = world.get<Light>(object);
            lineup_.add_lamp(place.origin, light.range, light_of(light.color) * light.brightness);
        } else if (is_seen && (type == TypeId::sprite || type == TypeId::text || type == TypeId::shape ||
                               type == TypeId::tilemap)) {
            flats_.add(object, place,
                       type == TypeId::sprite ? world.get<Sprite>(object).billboard
                                              : type == TypeId::text && world.get<Text>(object).billboard);
        }
    }

    void gather_water(const Water& water, Vec3 middle) {
        meshes_.add(water, middle);
        const Vec3 eye = lineup_.eye().place.origin - middle;
        if (eye.y < 0 && water.color.a > 0 && (water.width == 0 || std::abs(eye.x) < water.width / 2) &&
            (water.depth == 0 || std::abs(eye.z) < water.depth / 2)) {
            light_under(water, scenery_->frame);
        }
    }

    void gather_particles() {
        const World& world = request_->world;
        for (const Swarm& swarm : world.swarms) {
            if (swarm.place_3d) {
                const bool is_there = world.entities.alive(swarm.source);
                flats_.add(swarm, is_there ? blended_place(world, swarm.source, request_->blend) : *swarm.place_3d);
            }
        }
        for (const Ribbon& ribbon : world.ribbons) {
            if (is_in_3d(ribbon) && !ribbon.points.empty()) {
                flats_.add(ribbon);
            }
        }
    }

    Lineup lineup_;
    MeshPainter meshes_;
    FlatPainter flats_;

    // Of the picture that is being made.
    const SceneryRequest* request_ = nullptr;
    SceneryList* scenery_ = nullptr;
    Entity camera_;
    /// What a first-person camera looks out of.
    Entity wearer_;
};

} // namespace

std::unique_ptr<SceneryPainter> make_scenery_painter(TextureStore& textures) {
    return std::make_unique<HierarchyPainter>(textures);
}

} // namespace pinwheel
