#include "base/trig.h"
#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/lens.h"
#include "sim/lifecycle.h"
#include "sim/ready/acting.h"
#include "sim/ready/ready_made.h"
#include "sim/spatial/eye.h"
#include "sim/spatial/meshes.h"

namespace pinwheel {
namespace {

constexpr double dot_radius = 3;

constexpr double ball_size = 0.35;
constexpr Color bullet_color = {255, 224, 102, 255};

Result<Entity> make_dot(World& world, Vec3 place) {
    Result<Entity> dot = spawn(world, type_info(TypeId::shape), place, {});
    Result<Entity> collider = dot ? spawn(world, type_info(TypeId::collider), {}, *dot) : dot;
    if (!collider) {
        return collider;
    }
    world.get<Figure>(*dot).shape = FigureShape::circle;
    world.get<Figure>(*dot).radius = dot_radius;
    world.get<Figure>(*dot).color = bullet_color;
    world.get<Collider>(*collider).shape = ColliderShape::circle;
    world.get<Collider>(*collider).radius = dot_radius;
    world.get<Collider>(*collider).trigger = true;
    return dot;
}

Result<Entity> make_ball(World& world, Vec3 place) {
    Result<Entity> ball = spawn(world, type_info(TypeId::mesh), place, {});
    if (ball) {
        auto& mesh = world.get<Mesh>(*ball);
        mesh.shape = MeshShape::sphere;
        mesh.width = mesh.height = mesh.depth = ball_size;
        mesh.color = bullet_color;
        mesh.glow = 1;
    }
    return ball;
}

Result<Entity> make_bullet(const Actor& actor, Symbol asset, Vec3 place) {
    World& world = actor.world();
    if (asset != Symbol::empty) {
        return spawn(world, std::string(world.symbols.text(asset)), place, {});
    }
    Result<Entity> bullet = actor.is_3d() ? make_ball(world, place) : make_dot(world, place);
    if (bullet) {
        write_field(world, *bullet, *find_field("name"), to_slot(world.symbols.intern("Bullet")));
        world.get<Identity>(*bullet).tags = world.symbols.intern(tag_text(std::array{Json("bullet")}));
    }
    return bullet;
}

/// `climb` is what it rises for each unit along the map.
Result<Entity> launch(const Actor& actor, const Shoot& self, double climb) {
    World& world = actor.world();
    const double degrees = self.heading + self.direction;
    const Vec2 level = trig::direction(degrees);
    const Vec3 way = actor.is_3d() ? unit({level.x, climb, level.y}) : Vec3{level.x, level.y, 0};
    Vec3 place = world_position(world, actor.object());
    if (actor.is_3d()) {
        // From just outside, so that it does not hit its shooter.
        const Vec3 size =
            world_place(world, actor.object()).bounds(box_of_meshes(world, actor.object()).value_or(Box3())).size();
        place = place + way * ((std::max(size.x, size.z) + size.y * std::abs(way.y)) / 2 + ball_size);
    }
    Result<Entity> bullet = make_bullet(actor, self.bullet, place);
    Result<Entity> lifetime = bullet ? spawn(world, type_info(TypeId::lifetime), {}, *bullet) : bullet;
    if (!lifetime) {
        return lifetime;
    }
    world.get<Lifetime>(*lifetime).lifetime = self.lifetime;
    if (actor.is_3d()) {
        set_world_turn(world, *bullet, Eye::looking(way, {}).place);
    } else {
        world.get<Pose>(*bullet).rotation = degrees;
    }
    world.get<Velocity>(*bullet) = {way.x * self.speed, way.y * self.speed, way.z * self.speed};
    world.may_have_velocity = true;
    return bullet;
}

/// Where the player looks, if that is out of the actor's eyes.
std::optional<Vec3> first_person_gaze(const Actor& actor) {
    const World& world = actor.world();
    const Camera* camera = actor.is_3d() ? world.entities.get<Camera>(active_camera(world)) : nullptr;
    return camera != nullptr && camera->view == CameraView::first_person && camera->followed == to_slot(actor.object())
               ? std::optional(eye_of(world).forward())
               : std::nullopt;
}

/// A walker aims where it last went, which its picture may not show.
void follow_gaze(Shoot& self, const Actor& actor) {
    const World& world = actor.world();
    Vec2 speed;
    if (const Entity walker = behavior_of(world, actor.object(), TypeId::top_down)) {
        speed = {world.get<TopDown>(walker).speed_x, world.get<TopDown>(walker).speed_y};
    } else if (const Entity runner = behavior_of(world, actor.object(), TypeId::platformer)) {
        speed = {world.get<Platformer>(runner).speed_x, world.get<Platformer>(runner).speed_z};
    } else {
        self.heading = actor.heading();
    }
    self.heading = speed != Vec2() ? degrees_of(speed) : self.heading;
}

Entity fire(World& world, Entity behavior, Targets& targets) {
    const Actor actor(world, owner_of(world, behavior));
    Shoot self = world.get<Shoot>(behavior);
    if (self.wait > 0) {
        return {};
    }
    std::optional<Vec3> aim;
    if (self.target == Symbol::empty) {
        follow_gaze(self, actor);
        aim = first_person_gaze(actor);
    } else if (const std::optional<Vec3> target = targets.nearest(actor, self.target, self.range)) {
        aim = *target - world_position(world, actor.object());
    } else {
        return {};
    }
    self.heading = aim ? degrees_of(actor.on_map(*aim)) : self.heading;
    if (aim && actor.is_3d()) {
        actor.turn(std::remainder(actor.heading() - self.heading, 360));
    }
    self.wait = std::max(self.interval, tick_seconds);
    world.get<Shoot>(behavior) = self;
    const Result<Entity> bullet = launch(actor, self, aim ? aim->y / std::max(length(aim->xz()), 1e-6) : 0);
    if (!bullet) {
        complain(world, actor.object(), bullet.problem());
        write_field(world, behavior, *find_field("enabled"), to_slot(false));
        return {};
    }
    play_once(world, self.sound);
    return *bullet;
}

} // namespace

Entity fire(World& world, Entity shoot) {
    Targets targets;
    return fire(world, shoot, targets);
}

void run_shooters(World& world) {
    Targets targets;
    for (const Entity behavior : all_active<Shoot>(world)) {
        if (const Entity owner = begin_turn(world, behavior)) {
            auto& self = world.get<Shoot>(behavior);
            count_down(self.wait);
            if (self.target == Symbol::empty) {
                follow_gaze(self, Actor(world, owner));
            }
            const Button& trigger = action_called(world, world.symbols.text(self.fire_on)).button;
            if (world.state == GameState::running &&
                (self.fire_on == Symbol::empty ? self.automatic : trigger.down || trigger.pressed)) {
                fire(world, behavior, targets);
            }
        }
    }
}

} // namespace pinwheel
