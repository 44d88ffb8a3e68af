// A flock, and a hawk to chase it with. The arrows steer, Space lets more birds loose, and the pause action pauses.
#include <pinwheel/pinwheel.h>

#include <algorithm>

using namespace pinwheel;

namespace {

constexpr Vec2 sky{960, 540};
constexpr double sight = 40;

struct Boid {
    /// What its neighbours and the hawk make it want to do.
    Vec2 urge;
};
struct Hawk {};
struct Feather {
    int ticks_left = 30;
};
struct Tally {
    int caught = 0;
};
struct Caught {
    Vec2 at;
};

void release_boids(World& world, int count) {
    for (int index = 0; index < count; ++index) {
        const Vec2 at = direction(world.random(0, 360)) * world.random(120, 260);
        const Vec2 speed = direction(world.random(0, 360)) * 100;
        const Color color{90, static_cast<std::uint8_t>(world.random(170, 230)), 255};
        const Entity boid = world.spawn("sprite", {{"width", 9}, {"height", 3}, {"color", color}});
        world.set(boid, Position{at.x, at.y});
        world.set(boid, Velocity{speed.x, speed.y});
        world.set<Boid>(boid);
    }
}

void flock(World& world) {
    const Vec2 hawk = world.get<Position>(world.find("Hawk"))->xy();
    world.each<Boid, const Position, const Velocity>([&](Entity, Boid& boid, const Position& at, const Velocity& own) {
        Vec2 middle;
        Vec2 drift;
        Vec2 room;
        double near = 0;
        world.each<const Position, const Velocity, With<Boid>>([&](Entity, const Position& other, const Velocity& its) {
            const Vec2 away = other.xy() - at.xy();
            const double square = away.x * away.x + away.y * away.y;
            if (square > 0 && square < sight * sight) {
                middle += away;
                drift += its.xy() - own.xy();
                room -= away / square;
                ++near;
            }
        });
        const Vec2 threat = at.xy() - hawk;
        boid.urge = (middle * 2 + drift * 3) / std::max(near, 1.0) + room * 400 +
                    threat * (threat.length() < 2 * sight ? 5 : 0);
        world.count("neighbours", near);
    });
}

void fly(World& world) {
    const Vec2 hawk = world.get<Position>(world.find("Hawk"))->xy();
    world.each<const Boid, const Position, Velocity>(
        [&](Entity bird, const Boid& boid, const Position& at, Velocity& own) {
            Vec2 speed = own.xy() + boid.urge * dt;
            speed = speed * (std::clamp(speed.length(), 70.0, 150.0) / std::max(speed.length(), 1e-9));
            own = {speed.x, speed.y};
            world.set(bird, "rotation", angle_of(speed));
            if ((at.xy() - hawk).length() < 14) {
                world.send(Caught{at.xy()});
                world.destroy(bird);
            }
        });
}

void steer(World& world) {
    const Vec2 way = world.vector();
    world.each<Velocity, With<Hawk>>([&](Entity hawk, Velocity& own) {
        own = {way.x * 220, way.y * 220};
        if (way != Vec2()) {
            world.set(hawk, "rotation", angle_of(way));
        }
    });
    if (world.pressed("more")) {
        release_boids(world, 50);
    }
    if (world.pressed("pause")) {
        world.push_scene("paused");
    }
}

void wrap(World& world) {
    const auto wrapped = [](double place, double size) { return place - size * std::round(place / size); };
    world.each<Position, const Velocity>([&](Entity, Position& at, const Velocity&) {
        at = {wrapped(at.x, sky.x + 20), wrapped(at.y, sky.y + 20), at.z};
    });
}

void lose_feathers(World& world, const Caught& caught) {
    for (int index = 0; index < 6; ++index) {
        const Vec2 speed = direction(world.random(0, 360)) * world.random(20, 70);
        world.take("feathers",
                   {{"x", caught.at.x}, {"y", caught.at.y}, {"velocity_x", speed.x}, {"velocity_y", speed.y}});
    }
}

void settle_feathers(World& world) {
    world.each<Feather>([&](Entity entity, Feather& feather) {
        if (--feather.ticks_left == 0) {
            world.destroy(entity);
        }
    });
}

void count_catch(World& world, const Caught& /*caught*/) {
    const int caught = ++world.resource<Tally>().caught;
    world.set(world.find("Tally"), "text", "Caught: " + std::to_string(caught));
    world.call("add_score", {{"points", 1}});
}

void fill_sky(World& world) {
    const Prefab hawk = Prefab("shape", {{"shape", "polygon"}, {"points", "14,0 -10,11 -4,0 -10,-11"}}).with<Hawk>();
    world.spawn(hawk, {{"name", "Hawk"}, {"color", "#ffb454"}, {"z", 1}});
    world.spawn("text", {{"name", "Tally"}, {"text", "Caught: 0"}, {"y", 28 - sky.y / 2}, {"z", 2}});
    release_boids(world, 300);
}

} // namespace

int main(int argc, char** argv) {
    Game game({.title = "Boids", .width = sky.x, .height = sky.y});
    game.describe<Boid>("boid", {{"urge", &Boid::urge}});
    game.describe<Hawk>("hawk");
    game.describe<Feather>("feather", {{"ticks_left", &Feather::ticks_left}});
    game.describe<Tally>("tally", {{"caught", &Tally::caught}});
    game.add_action("more", "Space PadA");
    game.add_pool("feathers", Prefab("sprite", {{"width", 3}, {"height", 3}}).with<Feather>(), 60);

    game.add_scene({.name = "sky", .background = Color{22, 30, 52}, .enter = fill_sky, .tick = steer});
    game.add_scene({.name = "paused",
                    .background = Color{0, 0, 0, 150},
                    .enter = [](World& world) { world.spawn("text", {{"text", "Paused"}, {"font_size", 48}}); },
                    .tick = [](World& world) { world.pressed("pause") ? world.pop_scene() : void(); }});

    game.add_system({.name = "fly", .after = {"flock"}, .tick = fly});
    game.add_system({.name = "flock", .tick = flock});
    game.add_system({.name = "feathers", .tick = settle_feathers});
    game.add_system({.name = "wrap", .stage = Stage::late, .tick = wrap});
    game.on<Caught>(lose_feathers);
    game.on<Caught>(count_catch);
    return game.run(argc, argv);
}
