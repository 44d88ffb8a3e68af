#include "library.h"

namespace pinwheel::v1 {
namespace {

TEST(Entities, ComponentsAreAddedOverwrittenAndRemoved) {
    Play play{Game()};
    World& world = play.world();
    const Entity rock = world.create(Mass{5});
    world.set<Foe>(rock);
    EXPECT_EQ(world.get<Mass>(rock)->kilos, 5);
    world.set(rock, Mass{6});
    world.remove<Foe>(rock);
    EXPECT_EQ(world.get<Mass>(rock)->kilos, 6);
    EXPECT_FALSE(world.has<Foe>(rock));
    EXPECT_EQ(world.get<Position>(rock), nullptr);
    EXPECT_THAT(play.take_errors(), IsEmpty());
}

TEST(Entities, AValueMayComeFromTheTableThatItGoesInto) {
    Play play{Game()};
    World& world = play.world();
    Entity last = world.create(Mass{5});
    for (int index = 0; index < 100; ++index) {
        last = world.create(*world.get<Mass>(last));
    }
    EXPECT_EQ(world.get<Mass>(last)->kilos, 5);
}

TEST(Entities, QueriesFilterAndGoByEntityOrByTable) {
    Play play{Game()};
    World& world = play.world();
    world.create(Mass{1});
    world.create(Mass{2}, Foe{});
    world.create(Foe{}, Mass{4});
    world.spawn(Prefab("sprite").with(Mass{8}));
    const auto weight = [&]<typename... Filters>(Filters...) {
        double sum = 0;
        world.each<const Mass, Filters...>([&](Entity, const Mass& mass) { sum += mass.kilos; });
        return sum;
    };
    EXPECT_EQ(weight(), 15);
    EXPECT_EQ(weight(With<Foe>()), 6);
    EXPECT_EQ(weight(Without<Foe>(), Without<Position>()), 1);
    std::vector<std::size_t> sizes;
    world.each_table<Mass>([&](std::span<const Entity> entities, std::span<Mass> masses) {
        sizes.push_back(entities.size() + masses.size());
    });
    EXPECT_THAT(sizes, testing::UnorderedElementsAre(2, 4, 2));
}

TEST(Entities, ADeadHandleReadsAsNothingAndWritingToItIsAnError) {
    Play play{Game()};
    World& world = play.world();
    for (const char* base : {"", "sprite"}) {
        const Entity dead = world.spawn(Prefab(base).with<Mass>());
        world.destroy(dead);
        const Entity heir = world.create(Mass{});
        for (const Entity handle : {dead, Entity(), Entity{9999, 1}, Entity{dead.index, dead.generation | 1U << 31}}) {
            world.destroy(handle);
            world.remove<Mass>(handle);
            EXPECT_FALSE(world.alive(handle));
            EXPECT_EQ(world.get<Mass>(handle), nullptr);
            EXPECT_EQ(world.get(handle, "x"), Value());
            EXPECT_THAT(world.children(handle), IsEmpty());
        }
        EXPECT_TRUE(world.has<Mass>(heir));
        world.destroy(heir);
        EXPECT_EQ(count_of<With<Mass>>(world), 0);
        world.set<Mass>(dead);
    }
    EXPECT_THAT(play.take_errors(), ElementsAre("cannot set Mass: the entity is not alive"));
}

TEST(Entities, StructuralChangesInAQueryWaitForItsEndAndKeepTheirOrder) {
    Play play{Game()};
    World& world = play.world();
    const Entity kept = world.create(Mass{1});
    const Entity lost = world.create(Mass{2});
    Entity bare;
    Entity object;
    world.each<Mass>([&](Entity entity, Mass&) {
        world.each<Mass>([&](Entity, Mass&) {});
        if (entity == kept) {
            world.remove<Mass>(kept);
            world.set(kept, Mass{7});
            world.destroy(lost);
            world.set<Foe>(lost);
            bare = world.create(Mass{3});
            world.set<Foe>(bare);
            object = world.spawn("sprite", {{"width", 5}});
            world.set(object, "height", 6);
            world.spawn("text", {{"name", "label"}}, object);
        }
        EXPECT_EQ(world.get<Mass>(kept)->kilos, 1);
        EXPECT_TRUE(world.alive(lost));
        EXPECT_FALSE(world.alive(bare) || world.alive(object));
    });
    EXPECT_EQ(world.get<Mass>(kept)->kilos, 7);
    EXPECT_FALSE(world.alive(lost));
    EXPECT_TRUE(world.has<Foe>(bare) && world.has<Mass>(bare));
    EXPECT_EQ(world.get(object, "width").number() * world.get(object, "height").number(), 30);
    EXPECT_THAT(world.children(object), ElementsAre(world.find("label")));
    EXPECT_THAT(play.take_errors(), IsEmpty());
}

TEST(Objects, TheEngineMovesThemAndTheirPropertiesGoByName) {
    Play play{Game()};
    World& world = play.world();
    const Entity group = world.spawn("group", {{"x", 100}, {"tags", "flock big"}});
    const Entity bird = world.spawn("sprite", {{"color", "orange"}, {"blend", "add"}}, group);
    world.get<Velocity>(bird)->x = 60;
    play.tick(30);
    EXPECT_DOUBLE_EQ(world.get<Position>(bird)->x, 30);
    EXPECT_DOUBLE_EQ(world.call("get_position", {{"object", bird}})[2].number(), 130);
    EXPECT_EQ(world.get(bird, "color").color(), (Color{255, 165, 0}));
    EXPECT_EQ(world.get(bird, "blend").text(), "add");
    EXPECT_THAT(world.tagged("big"), ElementsAre(group));
    world.destroy(group);
    EXPECT_FALSE(world.alive(bird));
    EXPECT_THAT(play.take_errors(), IsEmpty());
}

TEST(Objects, EachMistakeIsAnErrorThatSaysWhatWasExpected) {
    Play play{Game()};
    World& world = play.world();
    const Entity sprite = world.spawn("sprite");
    const Entity bare = world.create();
    const std::pair<Callback, const char*> mistakes[] = {
        {[&](World&) { EXPECT_FALSE(world.spawn("sprit")); }, R"(did you mean "sprite")"},
        {[&](World&) { world.spawn("a.container.json"); }, "a.container.json"},
        {[&](World&) { world.spawn("sprite", {}, bare); }, "its parent is no living object"},
        {[&](World&) { world.set(sprite, "widht", 1); }, R"(did you mean "width")"},
        {[&](World&) { world.set(sprite, "width", "wide"); }, "expected a number"},
        {[&](World&) { world.set(sprite, "x", std::nan("")); }, "expected a number"},
        {[&](World&) { world.set(sprite, "blend", "mix"); }, "blend"},
        {[&](World&) { world.set(sprite, "texture", "gone.png"); }, "gone.png"},
        {[&](World&) { world.get(sprite, "font_size"); }, "is a sprite, which has no"},
        {[&](World&) { world.get(bare, "x"); }, "a bare entity has no properties"},
        {[&](World&) { world.remove<Position>(sprite); }, "cannot remove Position from an object"},
        {[&](World&) { world.down("jumb"); }, R"(did you mean "jump")"},
        {[&](World&) { world.push_scene("gone"); }, "gone.scene.json"},
        {[&](World&) { world.pop_scene(); }, "no pushed scene"},
        {[&](World&) { world.call("add_scor"); }, R"(did you mean "add_score")"},
        {[&](World&) { world.call("add_score", {{"point", 1}}); }, R"(did you mean "points")"},
        {[&](World&) { world.call("branch"); }, "only in a graph"},
        {[&](World&) { world.call("exists", {{"object", bare}}); }, "not a bare"},
        {[&](World&) { world.call("action_is_down", {{"action", "fly"}}); }, R"(there is no action "fly")"},
        {[&](World&) { world.take("none"); }, "there is no pool"},
        {[&](World&) { world.set(sprite, "pos", 1); }, "called as in scripts"},
        {[&](World&) { world.spawn(Prefab(), {}, sprite); }, "a bare entity has no parent"},
        {[&](World&) { world.call("save", {{"name", "a"}, {"value", sprite}}); }, "kind"},
        {[&](World&) { play.input("{}"); }, "expected one event"},
        {[&](World&) { world.each<Position>([&](Entity, Position&) { play.tick(); }); }, "cannot tick inside"}};
    for (const auto& [mistake, message] : mistakes) {
        mistake(world);
        EXPECT_THAT(play.take_errors(), ElementsAre(HasSubstr(message)));
    }
    EXPECT_EQ(world.get(sprite, "width").number(), 32);
    EXPECT_EQ(count_of<With<Position>>(world), 2);
}

TEST(Objects, NodesAreCalledByNameWithTheKindOfTheirValues) {
    Play play{Game()};
    World& world = play.world();
    const std::vector<Value> list = {1, "two", Color{1, 2, 3}, true};
    world.call("save", {{"name", "bag"}, {"value", list}});
    EXPECT_EQ(world.call("get_saved", {{"name", "bag"}, {"kind", "list"}})[0], Value(list));
    EXPECT_EQ(world.call("get_global", {{"name", "none"}, {"default", "x"}})[0], Value("x"));

    const Prefab crate = Prefab("group").with_child(Prefab("collider"));
    const Entity wall = world.spawn(crate, {{"x", 100}});
    const Entity hero = world.spawn(crate);
    EXPECT_EQ(world.parent(world.children(hero).at(0)), hero);
    EXPECT_EQ(world.call("objects_at", {{"x", 100}})[0].entity(), wall);
    world.each<const Position>([&](Entity entity, const Position&) {
        if (entity == hero) {
            EXPECT_TRUE(world.call("move", {{"object", hero}, {"dx", 500}})[0].boolean());
        }
    });
    EXPECT_NEAR(std::as_const(world).get<Position>(hero)->x, 68, 0.01);
    EXPECT_THAT(play.take_errors(), IsEmpty());
}

TEST(Pools, TheyStopAtTheirCapacityAndWhatIsTakenAgainIsAsNew) {
    Game game;
    game.add_pool("shots", Prefab("sprite", {{"width", 4}}).with(Mass{2}).with_child(Prefab("collider")), 3);
    Play play(game);
    World& world = play.world();
    const Entity first = world.take("shots", {{"x", 5}});
    std::vector<Entity> taken;
    world.each<Mass>(
        [&](Entity, Mass&) { std::generate_n(std::back_inserter(taken), 3, [&] { return world.take("shots"); }); });
    EXPECT_THAT(taken, ElementsAre(testing::Ne(Entity()), testing::Ne(Entity()), Entity()));
    EXPECT_FALSE(world.take("shots"));

    world.destroy(first);
    const Entity again = world.take("shots");
    world.destroy(first);
    ASSERT_TRUE(world.alive(again));
    EXPECT_EQ(world.get<Position>(again)->x, 0);
    EXPECT_EQ(world.children(again).size(), 1);
    EXPECT_EQ(count_of<With<Mass>>(world), 3);
    EXPECT_THAT(play.take_errors(), IsEmpty());
}

} // namespace
} // namespace pinwheel::v1
