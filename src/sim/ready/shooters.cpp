#include "base/trig.h"
#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"
#include "sim/ready/acting.h"
#include "sim/ready/ready_made.h"

namespace pinwheel {
namespace {

constexpr double dot_radius = 3;

Result<Entity> make_dot(World& world, Vec3 place) {
    const Result<Entity> dot = spawn(world, type_info(TypeId::shape), place, {});
    const Result<Entity> collider = dot ? spawn(world, type_info(TypeId::collider), {}, *dot) : dot;
    if (!collider) {
        return collider;
    }
    write_field(world, *dot, *find_field("name"), to_slot(world.symbols.intern("Bullet")));
    world.get<Identity>(*dot).tags = world.symbols.intern(tag_text(std::array{Json("bullet")}));
    world.get<Figure>(*dot).shape = FigureShape::circle;
    world.get<Figure>(*dot).radius = dot_radius;
    world.get<Figure>(*dot).color = {255, 224, 102, 255};
    world.get<Collider>(*collider).shape = ColliderShape::circle;
    world.get<Collider>(*collider).radius = dot_radius;
    world.get<Collider>(*collider).trigger = true;
    return dot;
}

Result<Entity> launch(World& world, const Shoot& self, Vec3 place) {
    const Result<Entity> bullet = self.bullet == Symbol::empty
                                      ? make_dot(world, place)
                                      : spawn(world, std::string(world.symbols.text(self.bullet)), place, {});
    const Result<Entity> lifetime = bullet ? spawn(world, type_info(TypeId::lifetime), {}, *bullet) : bullet;
    if (!lifetime) {
        return lifetime;
    }
    const Vec2 velocity = trig::direction(self.heading + self.direction) * self.speed;
    world.get<Lifetime>(*lifetime).lifetime = self.lifetime;
    world.get<Pose>(*bullet).rotation = self.heading + self.direction;
    world.get<Velocity>(*bullet) = {velocity.x, velocity.y, 0};
    world.may_have_velocity = true;
    return bullet;
}

/// A walker aims where it last went, which its picture may not show.
void follow_gaze(Shoot& self, const Actor& actor) {
    const World& world = actor.world();
    Vec2 speed;
    if (const Entity walker = behavior_of(world, actor.object(), TypeId::top_down)) {
        speed = {world.get<TopDown>(walker).speed_x, world.get<TopDown>(walker).speed_y};
    } else if (const Entity runner = behavior_of(world, actor.object(), TypeId::platformer)) {
        speed = {world.get<Platformer>(runner).speed_x, 0};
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
    if (self.target == Symbol::empty) {
        follow_gaze(self, actor);
    } else if (const std::optional<Vec2> target = targets.nearest(actor, self.target, self.range)) {
        self.heading = degrees_of(*target - actor.place());
    } else {
        return {};
    }
    self.wait = std::max(self.interval, tick_seconds);
    world.get<Shoot>(behavior) = self;
    const Result<Entity> bullet = launch(world, self, world_position(world, actor.object()));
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
