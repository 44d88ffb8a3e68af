// Uses every part of the first C++ API, and prints what came of it. With arguments it is a game's command line.
#include <pinwheel/pinwheel.h>

#include <cstdio>
#include <unordered_set>

using namespace pinwheel;

namespace {

struct Cargo {
    int crates = 1;
    float share = 0.5F;
    Vec2 way{1, 0};
    Color paint{};
    TextId label{};
    Entity friend_of{};
    std::array<bool, 2> flags{};
};
struct Docked {};
struct Bell {
    int rings = 1;
};
struct Tally {
    int rings = 0;
    int added = 0;
    int changed = 0;
    int removed = 0;
    int touches = 0;
};
struct Sail {
    double area = 2;
};

void add_extension() {
    Extension sea("sea");
    sea.add_type<Sail>("sail", "Catches wind.", {{"area", &Sail::area, "Square metres.", 0, 9}});
    sea.add_node({.name = "twice",
                  .title = "Twice",
                  .help = "Doubles a number.",
                  .is_action = false,
                  .inputs = {{"n", 0}},
                  .outputs = {{"result", 0}},
                  .run = [](World&, std::span<const Value> in, std::span<Value> out) { out[0] = in[0].number() * 2; }});
    sea.add_modifier({.name = "drift",
                      .help = "Carries them sideways.",
                      .settings = {{"pace", 1}},
                      .apply = [](Particles particles, std::span<const double> settings) {
                          for (float& speed : particles.velocity_x) {
                              speed += static_cast<float>(settings[0]);
                          }
                      }});
    std::printf("%zu faults\n", sea.install().size());
}

void enter_harbour(World& world) {
    const Prefab hull = Prefab("sprite", {{"color", Color{255, 0, 0}}}).with_child(Prefab("collider"));
    const Entity ship = world.spawn(Prefab(hull).with(Cargo{.crates = 3}), {{"name", "Ship"}, {"tags", "afloat"}});
    world.spawn("sea-sail", {{"area", 4}}, ship);
    world.set<Docked>(world.spawn(hull, {{"name", "Pier"}, {"x", 40}}));
    world.create(Cargo{.label = world.text_id("tea")}, Docked{});
    world.destroy(world.take("gulls"));
}

void sail(World& world) {
    const World::Timer timer(world, "sail", 1);
    world.each<const Cargo, Velocity, Without<Docked>>([&](Entity, const Cargo& cargo, Velocity& velocity) {
        const Vec2 way = (world.vector("steer") + cargo.way) * 60;
        velocity = {way.x, way.y};
    });
    if (world.pressed("ring") || world.released("ring")) {
        world.send(Bell{world.down("ring") ? 2 : 1});
    }
    world.count("laps");
    world.gauge("depth", world.random(3, 3), "m");
}

Game make_game() {
    Game game({.title = "Tour", .width = 320, .height = 180});
    game.add_action("steer", "WASD", true);
    game.add_action("ring", "KeyR");
    game.add_pool("gulls", Prefab("shape"), 2);
    game.describe<Cargo>("cargo", {{"crates", &Cargo::crates},
                                   {"share", &Cargo::share},
                                   {"way", &Cargo::way},
                                   {"paint", &Cargo::paint},
                                   {"label", &Cargo::label},
                                   {"friend_of", &Cargo::friend_of},
                                   {"flags", &Cargo::flags}});
    game.describe<Docked>("docked");
    game.describe<Tally>("tally", {{"rings", &Tally::rings}});
    game.add_scene({.name = "harbour",
                    .background = Color{0, 0, 40},
                    .enter = enter_harbour,
                    .pause = [](World& world) { world.log("paused"); },
                    .resume = [](World& world) { world.log("resumed"); }});
    game.add_scene({.name = "chart",
                    .tick = [](World& world) { world.pop_scene(); },
                    .exit = [](World& world) { world.log("folded"); }});
    game.add_system({.name = "sail", .scene = "harbour", .stage = Stage::early, .priority = 1, .tick = sail});
    game.add_system(
        {.name = "hail", .stage = Stage::early, .after = {"sail"}, .start = [](World& world) { world.log("ahoy"); }});
    game.on<Bell>([](World& world, const Bell& bell) { world.resource<Tally>().rings += bell.rings; });
    game.on<Collision>([](World& world, const Collision& hit) { world.resource<Tally>().touches += hit.began; });
    game.on_add<Cargo>([](World& world, Entity, const Cargo&) { ++world.resource<Tally>().added; });
    game.on_change<Cargo>([](World& world, Entity, const Cargo&) { ++world.resource<Tally>().changed; });
    game.on_remove<Cargo>([](World& world, Entity, const Cargo&) { ++world.resource<Tally>().removed; });
    return game;
}

} // namespace

int main(int argc, char** argv) {
    add_extension();
    const Game game = make_game();
    if (argc > 1) {
        return game.run(argc, argv);
    }
    Play play(game, 5);
    World& world = play.world();
    play.hold("ring");
    play.tick(10);
    play.hold("ring", false);
    play.input(R"({"key_down": "KeyS"})");
    play.tick(10);

    const Entity ship = world.find("Ship");
    std::printf("ship at %.0f, %.0f in tick %d\n", world.get<const Position>(ship)->xy().x,
                world.get(ship, "y").number(), static_cast<int>(world.frame()));
    const std::vector<Entity> parts = world.children(ship);
    std::printf("%zu parts, %zu afloat, sail %g, own %d\n", std::unordered_set(parts.begin(), parts.end()).size(),
                world.tagged("afloat").size(), world.get<Sail>(parts.back())->area, world.parent(parts[0]) == ship);
    world.each_table<const Cargo, With<Docked>, AllScenes>([&](std::span<const Entity>, std::span<const Cargo> cargo) {
        std::printf("%zu docked with %s\n", cargo.size(), world.text(cargo[0].label).c_str());
    });
    world.set(ship, "width", 9);
    world.set(ship, Cargo{.crates = 8});
    std::printf("twice 21 is %g, at %.0f degrees\n", world.call("sea-twice", {{"n", 21}})[0].number(),
                angle_of(direction(30)));

    Play copy(game);
    const bool is_read = copy.world().from_json(world.to_json());
    const Entity twin = copy.world().find("Ship");
    std::printf("copied %d: %d crates, %g wide\n", is_read, copy.world().get<Cargo>(twin)->crates,
                copy.world().get(twin, "width").number());

    world.remove<Cargo>(ship);
    world.push_scene("chart");
    play.tick(3);
    const Tally tally = world.resource<Tally>();
    std::printf("%d rings, %d added, %d changed, %d removed, %d touches, laden %d\n", tally.rings, tally.added,
                tally.changed, tally.removed, tally.touches, world.alive(ship) && world.has<Cargo>(ship));
    for (const std::string& line : play.take_log()) {
        std::puts(line.c_str());
    }
    world.replace_scene("chart");
    world.load_scene("harbour");
    world.fail("aground");
    std::printf("%zu errors, hash %s\n", play.take_errors().size(), play.hash().c_str());
}
