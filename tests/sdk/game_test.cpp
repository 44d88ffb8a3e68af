#include "library.h"
#include "support/scratch_folder.h"

namespace pinwheel::v1 {
namespace {

TEST(Systems, TheyRunByStageAndPriorityUnlessBeforeOrAfterSaysOtherwise) {
    Game game;
    game.add_scene({.name = "main", .tick = saying("scene")});
    game.add_system({.name = "late", .stage = Stage::late, .priority = -9, .tick = saying("late")});
    game.add_system({.name = "a", .after = {"c"}, .tick = saying("a")});
    game.add_system({.name = "b", .priority = -1, .tick = saying("b")});
    game.add_system({.name = "c", .priority = 5, .tick = saying("c")});
    game.add_system({.name = "d", .priority = 9, .before = {"b"}, .tick = saying("d")});
    game.add_system({.name = "early", .stage = Stage::early, .tick = saying("early")});
    Play play(game);
    EXPECT_EQ(log_of(play), "early scene d b c a late");
}

TEST(Systems, AMistakeInTheGameKeepsItFromStarting) {
    const std::pair<void (*)(Game&), const char*> mistakes[] = {
        {[](Game& game) { game.add_system({.name = "b", .before = {"a"}, .after = {"a"}}); },
         "cycle: 'a' after 'b' after 'a'"},
        {[](Game& game) { game.add_system({.name = "b", .after = {"z"}}); }, "unknown system 'z'"},
        {[](Game& game) { game.add_system({.name = "b", .stage = Stage::early, .after = {"a"}}); }, "another stage"},
        {[](Game& game) { game.add_system({.name = "a"}); }, R"(more than one system "a")"},
        {[](Game& game) { game.add_system({.name = "b", .scene = "menu"}); }, R"(no scene "menu")"},
        {[](Game& game) { game.add_scene({.name = "../up"}); }, "cannot be the name of a scene"},
        {[](Game& game) { game.add_action("fire", "KeyZZ"); }, "KeyZZ"},
        {[](Game& game) { game.describe<Mass>("a"), game.describe<Mass>("b"); }, "Mass is described twice"}};
    for (const auto& [mistake, message] : mistakes) {
        Game game;
        game.add_system({.name = "a", .start = saying("start"), .tick = saying("tick")});
        mistake(game);
        Play play(game);
        EXPECT_EQ(log_of(play), "");
        EXPECT_THAT(play.take_errors(), ElementsAre(HasSubstr(message)));
    }
}

Scene talking_scene(const std::string& name) {
    return {.name = name,
            .enter = [name](World& world) { world.log(name + "+"), world.create(Mass{}), world.spawn("sprite"); },
            .tick = saying(name),
            .pause = saying(name + "|"),
            .resume = saying(name + ">"),
            .exit = [name](World& world) { world.log(name + "-" + std::to_string(count_of<With<Mass>>(world))); }};
}

TEST(Scenes, TheyStackAndTakeTheirSystemsAndEntitiesAlong) {
    Game game;
    for (const char* name : {"level", "menu", "end"}) {
        game.add_scene(talking_scene(name));
    }
    game.add_system({.name = "low", .start = saying("low+"), .tick = saying("low"), .stop = saying("low-")});
    game.add_system(
        {.name = "own", .scene = "menu", .start = saying("own+"), .tick = saying("own"), .stop = saying("own-")});
    Play play(game);
    World& world = play.world();
    world.resource<Mass>().kilos = 3;
    EXPECT_EQ(log_of(play), "level+ low+ level low");
    world.push_scene("menu");
    EXPECT_EQ(log_of(play, 2), "level low level| menu+ own+ menu own");
    EXPECT_EQ(std::pair(count_of<With<Mass>>(world), count_of<With<Position>>(world)), std::pair(1, 2));
    EXPECT_EQ(std::pair(count_of<With<Mass>, AllScenes>(world), count_of<Position, AllScenes>(world)), std::pair(2, 4));
    world.pop_scene();
    EXPECT_EQ(log_of(play, 2), "menu own own- menu-1 level> level low");
    EXPECT_EQ(count_of<With<Mass>>(world), 1);
    world.load_scene("end");
    EXPECT_EQ(log_of(play, 2), "level low low- level-1 end+ low+ end low");
    EXPECT_EQ(count_of<With<Mass>>(world), 1);
    EXPECT_EQ(count_of<With<Position>>(world), 2);
    EXPECT_EQ(world.resource<Mass>().kilos, 3);
    EXPECT_THAT(play.take_errors(), IsEmpty());
}

TEST(Actions, AGameHasTheStandardOnesAndItsOwn) {
    Game game;
    game.add_action("fire", "KeyX PadA");
    game.add_system(
        {.name = "a", .tick = [](World& world) {
             world.log(world.pressed("fire") ? "P" : world.down("fire") ? "D" : world.released("fire") ? "R" : "-");
         }});
    Play play(game);
    play.hold("fire");
    play.hold("left");
    EXPECT_EQ(log_of(play, 2), "P D");
    EXPECT_EQ(play.world().vector(), (Vec2{-1, 0}));
    play.input(R"({"release": "fire"})");
    EXPECT_EQ(log_of(play, 2), "R -");
}

struct Ping {
    int left = 0;
};

TEST(Events, HandlersGetThemAfterTheSystemAndMayAnswer) {
    Game game;
    game.add_system(
        {.name = "a", .tick = [](World& world) { world.send(Ping{1}), world.send(Ping{0}), world.log("a"); }});
    game.add_system({.name = "b", .tick = saying("b")});
    game.on<Ping>([](World& world, const Ping& ping) {
        world.log(std::to_string(ping.left));
        ping.left > 0 ? world.send(Ping{ping.left - 8}) : void();
    });
    Play play(game);
    EXPECT_EQ(log_of(play), "a 1 0 -7 b");
}

TEST(Events, HandlersThatAnswerForEverAreStopped) {
    Game game;
    game.on<Ping>([](World& world, const Ping& ping) { world.send(ping); });
    Play play(game);
    play.world().send(Ping());
    play.tick(2);
    EXPECT_THAT(play.take_errors(), ElementsAre(HasSubstr("in a handler: more than 1000000 events")));
}

TEST(Events, TheEngineSendsCollisions) {
    Game game;
    game.on<Collision>([](World& world, const Collision& hit) {
        world.log(world.get(hit.first, "name").text() + world.get(hit.second, "name").text() + (hit.began ? "+" : "-"));
    });
    Play play(game);
    World& world = play.world();
    world.spawn("collider", {}, world.spawn("group", {{"name", "a"}}));
    world.spawn("collider", {}, world.spawn("group", {{"name", "b"}, {"x", -50}, {"velocity_x", 600}}));
    EXPECT_EQ(log_of(play, 20), "ab+ ab-");
}

TEST(Hooks, TheyHearOfEveryWayThatAComponentComesChangesAndGoes) {
    Game game;
    const auto hook = [](const char* sign) {
        return [sign](World& world, Entity, const Mass& mass) {
            world.log(sign + std::to_string(static_cast<int>(mass.kilos)));
        };
    };
    game.on_add<Mass>(hook("+"));
    game.on_change<Mass>(hook("="));
    game.on_remove<Mass>(hook("-"));
    game.add_pool("pool", Prefab().with(Mass{9}), 1);
    Play play(game);
    World& world = play.world();
    const Entity rock = world.create(Mass{1});
    world.set(rock, Mass{2});
    world.remove<Mass>(rock);
    world.set(rock, Mass{3});
    world.destroy(rock);
    EXPECT_EQ(log_of(play), "+1 =2 -2 +3 -3");
    world.destroy(world.take("pool"));
    world.destroy(world.take("pool"));
    EXPECT_EQ(log_of(play), "+9 -9 +9 -9");

    const Entity group = world.spawn("group");
    world.spawn(Prefab("sprite").with(Mass{4}), {}, group);
    world.spawn("lifetime", {{"lifetime", 0.1}}, group);
    EXPECT_EQ(log_of(play, 20), "+4 -4");
    world.create(Mass{5});
    world.spawn(Prefab("sprite").with(Mass{6}));
    world.load_scene("main");
    EXPECT_EQ(log_of(play), "+5 +6");
    EXPECT_THAT(play.take_errors(), IsEmpty());
}

TEST(Projects, AProgramPlaysOneBesideItsScripts) {
    const ScratchFolder folder(
        {{"project.json", R"({"format": 1, "actions": {"fire": ["KeyX"]}})"},
         {"main.scene.json",
          R"({"objects": [{"id": "Hero", "type": "sprite"}, {"id": "Logic", "parent": "Hero", "asset": "a.lua"}]})"},
         {"coin.container.json", R"({"objects": [{"id": "face", "type": "sprite"}]})"},
         {"a.lua", "vars = {speed = 1}\nfunction on_message(self, name, value) print(name, value) end\nfunction "
                   "on_update(self) self.owner.x = self.owner.x + self.speed end"}});
    Game game({.folder = folder.path()});
    game.add_scene({.name = "main", .enter = [](World& world) { world.set(world.find("Logic"), "speed", 5); }});
    Play play(game);
    play.hold("fire");
    play.tick();
    play.world().call("send_message", {{"object", play.world().find("Hero")}, {"name", "hit"}, {"value", 3}});
    play.world().call("broadcast", {{"name", "say"}, {"value", "hi"}});
    EXPECT_EQ(log_of(play), "hit\t3 say\thi");
    EXPECT_EQ(play.world().get<Position>(play.world().find("Hero"))->x, 10);
    EXPECT_EQ(play.world().children(play.world().spawn("coin.container.json")).size(), 1);
    EXPECT_THAT(play.take_errors(), IsEmpty());

    game.add_action("other", "KeyY");
    EXPECT_THAT(Play(game).take_errors(), ElementsAre(HasSubstr("belongs in the project")));
    EXPECT_THAT(Play(Game({.folder = folder.path("gone")})).take_errors(), ElementsAre(HasSubstr("no such folder")));
}

TEST(Projects, AFolderThatIsNoneLendsItsAssets) {
    const ScratchFolder folder(std::map<std::string, std::string>{{"wide.sprite.json", R"({"props": {"width": 70}})"}});
    Play play(Game({.folder = folder.path()}));
    EXPECT_EQ(play.world().get(play.world().spawn("wide.sprite.json"), "width").number(), 70);
    EXPECT_THAT(play.take_errors(), IsEmpty());
}

} // namespace
} // namespace pinwheel::v1
