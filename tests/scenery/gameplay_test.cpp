// Cameras, ready-made behaviours, rules and scripts in a 3D scene.

#include "base/trig.h"
#include "model/files/document.h"
#include "player/diagnose.h"
#include "player/game.h"
#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/input/tape.h"
#include "sim/spatial/eye.h"
#include "sim/spatial/following.h"
#include "sim/spatial/places.h"
#include "sim/world_hash.h"
#include "support/project_of.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace pinwheel {
namespace {

std::string thing(std::string_view name, Vec3 at, std::string_view tag = "prop", std::string_view props = "") {
    return fmt::format(R"({{"id": "{}", "type": "mesh", "pos": [{}, {}, {}], "tags": ["{}"], "props": {{{}}}}},)", name,
                       at.x, at.y, at.z, tag, props);
}

std::string with(std::string_view owner, std::string_view type, std::string_view props = "") {
    return fmt::format(R"({{"id": "{0}_{1}", "parent": "{0}", "type": "{1}", "props": {{{2}}}}},)", owner, type, props);
}

std::string lone(std::string_view type, std::string_view props = "") {
    return fmt::format(R"({{"id": "{0}", "type": "{0}", "props": {{{1}}}}},)", type, props);
}

/// It walks 6 metres a second, from the first tick on.
std::string hero_with(std::string_view camera = "") {
    return lone("environment", R"("ground": true)") + lone("camera", fmt::format(R"("follow": "hero", {})", camera)) +
           thing("hero", {0, 0.5, 0}, "player") + with("hero", "platformer", R"("speed": 6, "acceleration": 0)");
}

class Playground {
public:
    explicit Playground(const std::string& objects, Files files = {}, std::string_view settings = "")
        : project_(with_scene(objects, std::move(files), settings)), game_(project_, 1) {
        EXPECT_THAT(described(diagnose(project_)), testing::IsEmpty());
    }

    World& world() { return game_.world(); }
    Game& game() { return game_; }
    Entity find(std::string_view name) { return objects_called(world(), name).at(0); }
    std::size_t count(std::string_view name) { return objects_called(world(), name).size(); }
    Vec3 at(std::string_view name) { return world_position(world(), find(name)); }
    double number(std::string_view name, std::string_view property) {
        return reported_properties(world(), find(name))[property].number();
    }

    void tick(int count, const std::string& events = "") {
        Problems problems;
        std::vector<InputEvent> inputs;
        for (const Tape::Event& event :
             read_tape(events.empty() ? "[]" : R"([{"f": 1, )" + events + "}]", "", world().actions, problems).events) {
            inputs.push_back(event.input);
        }
        for (; count > 0; --count) {
            game_.tick(std::exchange(inputs, {}));
        }
        append(problems, game_.take_errors());
        EXPECT_THAT(described(problems), testing::IsEmpty());
    }

private:
    static Project with_scene(const std::string& objects, Files files, std::string_view settings) {
        files["main.scene.json"] = fmt::format(R"({{"space": "3d", {} "objects": [{}]}})", settings, objects);
        return project_of(files);
    }

    Project project_;
    Game game_;
};

MATCHER_P2(IsNear, expected, slack, "") { // NOLINT(readability-identifier-naming): as GoogleTest names its matchers
    *result_listener << arg.x << ", " << arg.y << ", " << arg.z;
    return length(arg - expected) <= slack;
}

auto is_near(double x, double y, double z, double slack = 0.005) {
    return IsNear(Vec3{x, y, z}, slack);
}

double degrees_between(Vec3 a, Vec3 b) {
    return trig::acos(dot(unit(a), unit(b))) * 180 / trig::pi;
}

TEST(Eye, TheTopOfTheViewIsHalfTheFieldOfViewFromItsMiddle) {
    for (const double fov : {20.0, 45.0, 90.0, 140.0}) {
        Eye eye = Eye::looking({3, 4, 5}, {-1, 0, 2});
        eye.fov = fov;
        eye.size = {800, 600};
        EXPECT_THAT(eye.ray_through({400, 300}).direction, IsNear(unit({-4, -4, -3}), 1e-12));
        EXPECT_NEAR(degrees_between(eye.ray_through({400, 0}).direction, eye.forward()), fov / 2, 1e-9);
        EXPECT_GT(eye.ray_through({400, 0}).direction.y, eye.forward().y);
        // Pixels are square, so as many of them to the side make the same angle.
        EXPECT_NEAR(degrees_between(eye.ray_through({700, 300}).direction, eye.forward()), fov / 2, 1e-9);
        EXPECT_LT(length(eye.pixel_of(eye.ray_through({123, 456}).at(7)).value_or(Vec2()) - Vec2{123, 456}), 1e-9);
        EXPECT_FALSE(eye.pixel_of(eye.ray_through({400, 300}).at(-1)));
    }
}

TEST(Camera3d, ItStartsBehindAndAboveAndUpWalksAwayFromIt) {
    for (const char* view : {"orbit", "follow"}) {
        Playground yard(hero_with(fmt::format(R"("view": "{}", "distance": 4, "rise": 3)", view)));
        EXPECT_THAT(yard.at("camera"), is_near(0, 3.5, 4));
        EXPECT_THAT(eye_of(yard.world()).forward(), is_near(0, -0.6, -0.8));
        yard.tick(60, R"("press": "up")");
        EXPECT_THAT(yard.at("hero"), is_near(0, 0.5, -6));
        EXPECT_THAT(yard.at("camera"), is_near(0, 3.5, -2));
        EXPECT_THAT(world_place(yard.world(), yard.find("hero")).z_axis, is_near(0, 0, -1));
    }
}

TEST(Camera3d, ThePlayerTurnsAnOrbitButNotAFollower) {
    Playground orbit(hero_with(R"("distance": 4, "rise": 3)"));
    orbit.tick(1, R"("look": [450, 0])");
    EXPECT_THAT(orbit.at("camera"), is_near(-4, 3.5, 0));
    orbit.tick(60, R"("press": "up")");
    EXPECT_THAT(orbit.at("hero"), is_near(6, 0.5, 0));

    Playground follower(hero_with(R"("view": "follow", "distance": 4, "rise": 3)"));
    follower.tick(1, R"("look": [450, 0])");
    EXPECT_THAT(follower.at("camera"), is_near(0, 3.5, 4));
}

TEST(Camera3d, AWallBringsItNearerUnlessItDoesNotAvoid) {
    const std::string wall = thing("wall", {0, 2, 5.5}, "wall", R"("width": 9, "height": 9)");
    Playground avoiding(hero_with(R"("distance": 10, "rise": 0)") + wall);
    avoiding.tick(1);
    EXPECT_THAT(avoiding.at("camera").z, testing::AllOf(testing::Gt(4.5), testing::Lt(5)));
    Playground heedless(hero_with(R"("distance": 10, "rise": 0, "avoids": false)") + wall);
    heedless.tick(1);
    EXPECT_NEAR(heedless.at("camera").z, 10, 1e-9);
}

TEST(Camera3d, AFirstPersonLooksAndShootsOutOfItsEyes) {
    Playground yard(hero_with(R"("view": "first_person", "eye_height": 0.4, "lock_cursor": true)") +
                    with("hero", "shoot", R"("fire_on": "action")"));
    EXPECT_TRUE(wants_cursor_locked(yard.world()));
    yard.tick(1, R"("look": [0, -150])");
    EXPECT_THAT(yard.at("camera"), is_near(0, 0.9, 0));
    yard.tick(1, R"("press": "action")");
    const Velocity speed = yard.world().get<Velocity>(yard.find("bullet"));
    EXPECT_THAT((Vec3{speed.x, speed.y, speed.z}), is_near(0, 10, -10 * std::sqrt(3)));
}

TEST(Camera3d, FromTheSideOnlyLeftAndRightWalk) {
    Playground yard(hero_with(R"("view": "side", "distance": 9)"));
    yard.tick(1, R"("press": "up")");
    yard.tick(30, R"("press": "right")");
    EXPECT_THAT(yard.at("hero"), is_near(3, 0.5, 0));
    EXPECT_THAT(yard.at("camera"), is_near(3, 0.5, 9));
}

TEST(Behaviors3d, AJumpIsAsHighAsItSaysAndWithNoGroundThereIsNone) {
    Playground yard(hero_with());
    yard.tick(2);
    double highest = 0;
    for (int tick = 0; tick < 90; ++tick) {
        yard.tick(1, tick == 0 ? R"("press": "jump")" : "");
        highest = std::max(highest, yard.at("hero").y);
    }
    EXPECT_NEAR(highest - 0.5, yard.number("hero_platformer", "jump_height"), 0.01);
    EXPECT_THAT(yard.at("hero"), is_near(0, 0.5, 0));

    Playground nowhere(lone("camera") + thing("hero", {}) + with("hero", "platformer", R"("gravity": 10)"));
    nowhere.tick(60);
    EXPECT_THAT(nowhere.at("hero"), is_near(0, -5, 0));
}

TEST(Behaviors3d, AWalkerFloats) {
    Playground yard(lone("camera") + lone("water") + thing("hero", {0, 3, 0}) + with("hero", "platformer"));
    yard.tick(600);
    EXPECT_THAT(yard.at("hero").y, testing::AllOf(testing::Gt(-0.5), testing::Lt(0.5)));
}

TEST(Behaviors3d, AChaserFallsComesNearAndDoesItsDamageOnceWhileItLeans) {
    Playground yard(hero_with() + with("hero", "health", R"("hp": 100, "recovery": 0)") +
                    thing("wolf", {6, 3, 8}, "enemy") + with("wolf", "chase") + thing("far", {30, 0.5, 0}, "enemy") +
                    with("far", "chase", R"("range": 20)") +
                    lone("rule", R"("other": "enemy", "action": "damage", "amount": 12)"));
    yard.tick(300);
    EXPECT_THAT(yard.at("wolf"), is_near(0.6, 0.5, 0.8, 0.03));
    EXPECT_THAT(yard.at("far"), is_near(30, 0.5, 0));
    EXPECT_EQ(yard.number("hero", "hp"), 88);
}

TEST(Behaviors3d, PatrolsGlideOrWalkAndSpinAndBobGoAboutAndAlongY) {
    Playground yard(hero_with() + thing("lift", {9, 1, 0}) + with("lift", "patrol", R"("points": "0,0,0 0,8,0")") +
                    thing("guard", {-9, 2, 0}) + with("guard", "patrol", R"("points": "0,-2 0,6", "walks": true)") +
                    thing("gem", {0, 5, 9}, "item") + with("gem", "spin") + with("gem", "bob", R"("speed": 0.25)"));
    yard.tick(60);
    EXPECT_THAT(yard.at("lift"), is_near(9, 5, 0));
    EXPECT_THAT(yard.at("guard"), is_near(-9, 0.5, 0, 0.07));
    EXPECT_THAT(yard.at("gem"), is_near(0, 5.3, 9));
    EXPECT_NEAR(yard.world().get<Tilt>(yard.find("gem")).rotation_y, 90, 1e-9);
}

TEST(Behaviors3d, ATurretHitsWhatIsBelowIt) {
    Playground yard(hero_with() + with("hero", "health", R"("hp": 9, "recovery": 0)") + thing("tower", {8, 6, 0}) +
                    with("tower", "shoot", R"("target": "player")") +
                    lone("rule", R"("me": "bullet", "other": "player", "action": "hurt", "amount": 2)"));
    yard.tick(110);
    EXPECT_EQ(yard.number("hero", "hp"), 5);
}

TEST(Rules3d, ItemsAreWalkedThroughAndAllElseBlocks) {
    for (const auto& [tag, props, x] : {std::tuple("item", "", 6.0),
                                        {"bullet", "", 6},
                                        {"wall", "", 2},
                                        {"enemy", "", 2},
                                        {"item", R"("collision": "solid")", 2},
                                        {"wall", R"("collision": "trigger")", 6}}) {
        Playground yard(hero_with() + thing("it", {3, 0.5, 0}, tag, props));
        yard.tick(60, R"("press": "right")");
        EXPECT_THAT(yard.at("hero"), is_near(x, 0.5, 0)) << tag << props;
    }
}

TEST(Rules3d, AZoneFiresOnEachEnteringOrOnlyOnTheFirst) {
    for (const bool once : {false, true}) {
        Playground yard(
            hero_with() + thing("zone", {3, 0.5, 0}, "zone", R"("collision": "trigger")") +
            with("zone", "rule", fmt::format(R"("other": "", "action": "score", "amount": 5, "once": {})", once)));
        yard.tick(60, R"("press": "right")");
        yard.tick(1, R"("release": "right")");
        yard.tick(60, R"("press": "left")");
        EXPECT_EQ(yard.world().score, once ? 5 : 10);
    }
}

TEST(Rules3d, LevelsFollowEachOtherWithTheScoreAndTheLastWins) {
    const std::string level = hero_with() + thing("gem", {2, 0.5, 0}, "item") + lone("rule") + with("gem", "spin") +
                              R"({"id": "on", "type": "rule", "props": {"when": "cleared", "action": "next_level"}})";
    Playground yard(level, {{"two.scene.json", R"({"space": "3d", "objects": [)" + level + "]}"}},
                    R"("next": "two.scene.json",)");
    yard.tick(15, R"("press": "right")");
    EXPECT_EQ(yard.world().symbols.text(yard.world().scene), "two.scene.json");
    EXPECT_EQ(yard.world().state, GameState::running);
    yard.tick(15);
    EXPECT_EQ(yard.world().state, GameState::won);
    EXPECT_EQ(yard.world().score, 2);
}

TEST(Pointer3d, AClickIsOnTheMeshThatIsSeenThere) {
    Playground yard(
        R"({"id": "camera", "type": "camera", "pos": [0, 10, 0], "rot": [-90, 0, 0], "props": {"fov": 90}},)" +
        thing("piece", {}) + with("piece", "draggable"));
    yard.tick(1, R"("pointer_down": [0, 0])");
    // At 90 degrees, the view's 270 pixels up to its top are as long as it is high.
    yard.tick(1, R"("pointer": [135, -270])");
    EXPECT_THAT(yard.at("piece"), is_near(5, 0, -10));
}

TEST(Lua3d, AScriptBuildsMovesAndAsks) {
    const char* script = R"(function on_start()
        local function show(...) local all = {...} for i, n in ipairs(all) do all[i] = ("%.2f"):format(n + 0.001) end print(table.unpack(all)) end
        local wall = game.spawn { name = "Wall", pos = {5, 1, 0}, size = {2, 2, 2}, rot = {0, 45, 0} }
        local me = game.spawn { shape = "sphere", pos = {0, 1, 0}, hp = 7, children = { { type = "chase" } } }
        local hit, x = game.raycast_3d(0, 1, 0, 9, 1, 0)
        print(hit.name, me.hp, me:child("chase").speed, wall.rot.y, #game.objects_in_sphere(2, 1, 0, 2))
        me:move(0, 0, 3)
        me:look_at(4, 1, 3)
        show(x, me.z, me:distance_to(wall), me:forward())
        me:attach(wall)
        wall.rotation_y = 135
        show(me:world_position())
        print(me:child("chase").enabled)
        me:detach()
        print(me.parent, me:child("chase").enabled)
    end)";
    Playground yard(lone("camera") + R"({"id": "it", "asset": "a.lua"})", {{"a.lua", script}});
    yard.tick(1);
    EXPECT_THAT(yard.game().take_log(), testing::ElementsAre("Wall\t7\t5\t45\t2", "3.59\t3.00\t5.83\t1.00\t0.00\t0.00",
                                                             "8.00\t1.00\t5.00", "false", "nil\ttrue"));
}

TEST(Scene3d, APlayGoesOnFromACheckpointAsItDidAtFirst) {
    Playground yard(hero_with() + thing("wolf", {6, 3, 8}, "enemy") + with("wolf", "chase") +
                    with("wolf", "shoot", R"("target": "player")"));
    yard.tick(40, R"("press": "right", "look": [30, 9])");
    const Game::Checkpoint checkpoint = yard.game().checkpoint();
    yard.tick(90, R"("press": "jump")");
    const std::string hash = world_hash(yard.world());
    yard.game().restore(checkpoint);
    yard.tick(90, R"("press": "jump")");
    EXPECT_EQ(world_hash(yard.world()), hash);
}

TEST(Scene3d, SavingAndLoadingTenTimesChangesNoByte) {
    const std::string first = R"({
 "type": "scene",
 "space": "3d",
 "objects": [
  {"id": "a", "type": "camera", "pos": [0.1, 11, 16], "rot": [-34.509, 0, 0], "props": {"width": 640, "distance": 16}},
  {"id": "b", "type": "mesh", "rot": [0, 30, 5], "scale": [1, 2, 3]},
  {"id": "c", "asset": "c.container.json", "rot": 9, "edits": {"d": {"rot": [0, 0, 0]}, "e": {"rot_y": 90}}}
 ]
}
)";
    std::string text = first;
    for (int round = 0; round < 10; ++round) {
        text = documents_of(project_of({{"a.scene.json", text}})).at("a.scene.json");
    }
    EXPECT_EQ(text, first);
}

TEST(Scene3d, AMeshInAFlatSceneIsAWarning) {
    EXPECT_THAT(described(diagnose(project_of({{"main.scene.json", holding(lone("camera") + "\n" + lone("mesh"))}}))),
                testing::ElementsAre(
                    testing::AllOf(testing::StartsWith("main.scene.json:2:"), testing::HasSubstr("no effect in 2D"))));
}

} // namespace
} // namespace pinwheel
