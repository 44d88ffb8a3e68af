// What a program keeps in a world: as JSON, in the hash, and through a rewind.
#include "library.h"
#include "sdk/part.h"
#include "sim/world_hash.h"

namespace pinwheel::v1 {
namespace {

enum class Mood : std::uint8_t { calm, wild = 200 };

struct Everything {
    double real = 0;
    float single = 0;
    int whole = 7;
    bool flag = false;
    Color color{};
    TextId text{};
    Entity other{};
    Vec2 place{};
    std::array<std::int16_t, 2> bag{};
    Mood mood = Mood::calm;
};

Game describing_game() {
    Game game;
    game.describe<Everything>("all", {{"real", &Everything::real},
                                      {"single", &Everything::single},
                                      {"whole", &Everything::whole},
                                      {"flag", &Everything::flag},
                                      {"color", &Everything::color},
                                      {"text", &Everything::text},
                                      {"other", &Everything::other},
                                      {"place", &Everything::place},
                                      {"bag", &Everything::bag},
                                      {"mood", &Everything::mood}});
    game.describe<Mass>("mass", {{"kilos", &Mass::kilos}});
    game.describe<Foe>("foe");
    game.add_pool("pool", Prefab("sprite").with<Foe>(), 2);
    return game;
}

TEST(WorldJson, AnotherPlayReadsItBackWhole) {
    Play first(describing_game());
    World& old = first.world();
    const Entity hero = old.spawn("sprite", {{"name", "Hero"}, {"x", 4}});
    const Entity bare = old.create(Position{1, 2, 3},
                                   Everything{0.1, 0.2F, -3, true, {1, 2, 3, 4}, old.text_id("héllo"), hero, {5, 6}});
    old.set(hero, Everything{.other = bare});
    old.take("pool");
    old.get<Everything>(bare)->bag = {-2, 300};
    old.get<Everything>(bare)->mood = Mood::wild;
    old.resource<Mass>().kilos = old.random();
    const std::string json = old.to_json();

    Play second(describing_game(), 2);
    World& world = second.world();
    const Entity stale = world.create(Mass{});
    world.spawn(Prefab("text").with<Mass>());
    world.set<Mass>(world.find("camera"));
    ASSERT_TRUE(world.from_json(json));
    EXPECT_FALSE(world.alive(stale));
    EXPECT_EQ(count_of<With<Mass>>(world), 0);
    const Entity linked = world.get<Everything>(world.find("Hero"))->other;
    const Everything all = *world.get<Everything>(linked);
    EXPECT_EQ(
        std::tuple(all.real, all.single, all.whole, all.flag, all.color, world.text(all.text), all.other, all.place),
        std::tuple(0.1, 0.2F, -3, true, Color{1, 2, 3, 4}, "héllo", world.find("Hero"), Vec2{5, 6}));
    EXPECT_THAT(all.bag, ElementsAre(-2, 300));
    EXPECT_EQ(all.mood, Mood::wild);
    EXPECT_EQ(world.get<Position>(linked)->z, 3);
    EXPECT_EQ(world.to_json(), json);
    EXPECT_EQ(world.random(), old.random());
    EXPECT_TRUE(world.take("pool"));
    EXPECT_FALSE(world.take("pool"));
    second.tick();
    EXPECT_THAT(second.take_errors(), IsEmpty());
}

TEST(WorldJson, AMenuCanContinueAGameOfAnotherScene) {
    Game game = describing_game();
    game.add_scene({.name = "menu"});
    game.add_scene({.name = "level",
                    .enter = [](World& world) { world.spawn(Prefab("sprite", {{"name", "Hero"}}).with<Mass>()); }});
    Play first(game);
    first.world().load_scene("level");
    first.tick();
    first.world().set(first.world().find("Hero"), Mass{8});
    Play second(game);
    EXPECT_TRUE(second.world().from_json(first.world().to_json()));
    second.tick();
    EXPECT_EQ(count_of<Mass>(second.world()), 1);
    EXPECT_EQ(second.world().get<Mass>(second.world().find("Hero"))->kilos, 8);
    EXPECT_THAT(second.take_errors(), IsEmpty());
}

TEST(WorldJson, WhatCannotBeWrittenOrReadIsAnErrorAndChangesNothing) {
    Play described(describing_game());
    described.world().create(Mass{});
    const std::string json = described.world().to_json();
    described.world().create(Mass{HUGE_VAL});
    EXPECT_EQ(described.world().to_json(), "");
    EXPECT_THAT(described.take_errors(), ElementsAre(HasSubstr("mass.kilos is not a finite number")));

    Play play{Game()};
    const Entity rock = play.world().create(Mass{});
    EXPECT_EQ(play.world().to_json(), "");
    EXPECT_THAT(play.take_errors(), ElementsAre(HasSubstr("Mass is not described")));
    for (const auto& [text, message] : std::map<std::string, std::string>{{json, R"(no type is described as "mass")"},
                                                                          {"\n{", "line 2"},
                                                                          {"[]", "not what to_json gives"},
                                                                          {R"({"format": 2})", "newer"}}) {
        EXPECT_FALSE(play.world().from_json(text));
        EXPECT_THAT(play.take_errors(), ElementsAre(HasSubstr(message)));
    }
    EXPECT_TRUE(play.world().alive(rock));
}

TEST(WorldHash, ItFollowsDescribedFieldsResourcesAndTheSeed) {
    const auto hash_after = [](const Callback& change, std::uint64_t seed = 1) {
        Play play(describing_game(), seed);
        play.world().set<Mass>(play.world().find("camera"));
        change(play.world());
        return play.hash();
    };
    const Callback weigh = [](World& world) { world.get<Mass>(world.find("camera"))->kilos = world.random(); };
    const std::set<std::string> hashes = {hash_after(saying("")),
                                          hash_after(weigh),
                                          hash_after(weigh, 2),
                                          hash_after([](World& world) { world.set(world.find("camera"), Mass{2}); }),
                                          hash_after([](World& world) { world.resource<Mass>().kilos = 2; }),
                                          hash_after([](World& world) { world.resource<Mass>().kilos = 3; }),
                                          hash_after([](World& world) { world.create(); })};
    EXPECT_EQ(hashes.size(), 7);
    EXPECT_EQ(hash_after(weigh), hash_after(weigh));
}

TEST(Rewinding, AGameWithCppInItGoesBackAndOnToTheSameHashes) {
    const auto described = [](const detail::Type* type, const char* name) {
        return sdk::Described{type, name, {Field<Mass>("kilos", &Mass::kilos)}};
    };
    sdk::Definition definition{.described = {described(detail::type_of<Mass>(), "mass")}};
    definition.pools.push_back({"pool", Prefab("sprite").with<Foe>(), 3});
    definition.scenes = {{.name = "main"},
                         {.name = "flash", .enter = [](World& world) { world.create(Mass{}), world.pop_scene(); }}};
    definition.systems.push_back(
        {.name = "stir", .tick = [](World& world) {
             world.resource<Mass>().kilos += world.random();
             // Their types are first used after some of the checkpoints.
             if (world.frame() > 3) {
                 world.create(Mass{world.random()});
                 world.take("pool", {{"velocity_x", world.random()}});
             }
             world.each<Mass>([&](Entity entity, Mass& mass) { mass.kilos < 0.5 ? world.destroy(entity) : void(); });
             world.each<With<Foe>>([&](Entity foe) { world.random() < 0.3 ? world.destroy(foe) : void(); });
             world.frame() % 5 == 0 ? world.push_scene("flash") : void();
         }});
    const Result<Opened> opened = definition.prepare();
    const NativeCode code = sdk::code_of(definition);
    pinwheel::Game game(opened->project, 1, VmMode::fastest, Systems::all, {}, {}, &code);
    std::vector<pinwheel::Game::Checkpoint> checkpoints;
    std::vector<std::string> hashes;
    for (int tick = 0; tick < 16; ++tick) {
        checkpoints.push_back(game.checkpoint());
        game.tick();
        hashes.push_back(world_hash(game.world()));
    }
    for (std::size_t from = 0; from < checkpoints.size(); ++from) {
        game.restore(checkpoints[from]);
        for (std::size_t tick = from; tick < hashes.size(); ++tick) {
            game.tick();
            ASSERT_EQ(world_hash(game.world()), hashes[tick]) << from << ' ' << tick;
        }
    }
    EXPECT_TRUE(game.take_errors().empty());
}

} // namespace
} // namespace pinwheel::v1
