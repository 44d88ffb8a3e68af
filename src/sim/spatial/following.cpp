#include "sim/spatial/following.h"

#include "base/trig.h"
#include "sim/collision/colliders.h"
#include "sim/lens.h"
#include "sim/spatial/physics_3d.h"
#include "sim/spatial/places.h"

#include <algorithm>

namespace pinwheel {
namespace {

constexpr double steepest = 88;

double degrees(double y, double x) {
    return trig::atan2(y, x) * 180 / trig::pi;
}

bool is_turned_by_player(const Camera& camera) {
    return camera.view == CameraView::orbit || camera.view == CameraView::first_person;
}

/// In degrees, to the right and down: from the mouse and the right sticks.
Vec2 turn_wanted(const Input& input) {
    constexpr double a_pixel = 0.2;
    constexpr double a_second = 160;
    constexpr double dead_zone = 0.2;
    Vec2 turn = input.look * a_pixel;
    for (const Input::Pad& pad : input.pads) {
        if (const Vec2 stick{pad.values[pad_button_count + 2], pad.values[pad_button_count + 3]};
            length(stick) > dead_zone) {
            turn = turn + stick * (a_second * tick_seconds);
        }
    }
    return turn;
}

/// The share of the way that is still to go after a tick.
double left_after(double seconds) {
    return seconds > 0 ? trig::exp(-tick_seconds / seconds) : 0;
}

/// How far it can go back from its focus. Walkers and loose bodies do not count, or it would jump whenever one passed.
double room_behind(const World& world, Entity target, const Ray3& back, double wanted) {
    constexpr double clearance = 0.25;
    constexpr std::size_t most_passed = 8;
    std::vector<Entity> ignored = {target};
    while (ignored.size() <= most_passed) {
        const Hit3 hit =
            world.physics->cast(world, back.origin, back.at(wanted), {.radius = clearance}, {.ignored = ignored});
        const Entity whole = hit.part ? body_of(world, hit.part) : Entity();
        if (!whole || (!world.get<Presence>(whole).on_floor && !world.get<Presence>(whole).is_simulated)) {
            return whole ? hit.distance : wanted;
        }
        ignored.push_back(whole);
    }
    return wanted;
}

} // namespace

void follow_in_3d(World& world, Entity camera, Entity target, bool at_once) {
    auto& self = world.get<Camera>(camera);
    const Affine3 followed = world_place(world, target);
    const bool is_first_person = self.view == CameraView::first_person;
    const Vec3 wanted = followed.origin + Vec3{0, self.eye_height, 0};
    self.focus = wanted + (self.focus - wanted) * (at_once || is_first_person ? 0 : left_after(self.lag));
    self.focus = is_finite(self.focus) ? self.focus : Vec3();

    double heading = (parent_place(world, camera).rigid() * Affine3::of({}, {0, world.get<Tilt>(camera).rotation_y, 0}))
                         .rotation()
                         .y;
    const double usual_tip = is_first_person || self.view == CameraView::side ? 0 : degrees(self.rise, self.distance);
    if (const Vec2 turn = at_once || !is_turned_by_player(self) ? Vec2() : turn_wanted(world.input); turn != Vec2()) {
        heading -= turn.x;
        self.tilt = std::clamp(usual_tip + self.tilt + turn.y, -steepest, steepest) - usual_tip;
    } else if (self.swing > 0 && !is_first_person && self.view != CameraView::side) {
        const double behind = degrees(-followed.z_axis.x, -followed.z_axis.z);
        heading = behind + std::remainder(heading - behind, 360) * (at_once ? 0 : left_after(self.swing));
    }

    const Affine3 turn = Affine3::of({}, {0 - std::clamp(usual_tip + self.tilt, -89.99, 89.99), heading, 0});
    const Ray3 back{self.focus, turn.z_axis};
    double reach = is_first_person                 ? 0
                   : self.view == CameraView::side ? self.distance
                                                   : length(Vec2{self.distance, self.rise});
    if (self.avoids && reach > 0 && self.view != CameraView::side && world.physics != nullptr) {
        reach = room_behind(world, target, back, reach);
    }
    set_world_position(world, camera, back.at(reach));
    set_world_turn(world, camera, turn);
}

bool takes_look(const World& world) {
    const Camera* camera = world.is_3d ? world.entities.get<Camera>(active_camera(world)) : nullptr;
    return camera != nullptr && camera->followed != 0 && is_turned_by_player(*camera) && world.overlays.empty();
}

bool wants_cursor_locked(const World& world) {
    return world.is_3d && world.state == GameState::running && world.overlays.empty() && active_camera(world) &&
           world.get<Camera>(active_camera(world)).lock_cursor;
}

} // namespace pinwheel
