#include "dropped.h"
#include "player/recorded.h"
#include "sim/lifecycle.h"

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Joints, AHingeSwingsAsAPendulumDoes) {
    Dropped game(rigid("a", {20, 244}, R"("spin_damping": 0)", R"("shape": "circle", "radius": 2)") +
                 joint("a", {-20, -244}, ""));
    // Half of 2 pi times the root of 245 / 980 seconds.
    game.tick(94);
    EXPECT_NEAR(game.at("a").x, -20, 0.5);
    EXPECT_NEAR(length(game.at("a_joint")), 0, 0.2);
}

TEST(Joints, AHingeStopsAtItsLimitsInWhicheverOrderTheyAre) {
    Dropped game(rigid("a", {50, 0}) +
                 joint("a", {-50, 0}, R"("limited": true, "lower_limit": 30, "upper_limit": -10)"));
    game.tick(120);
    EXPECT_NEAR(game.get("a", "rotation"), 30, 2.1);
    game.set("a_joint", "lower_limit", 60);
    game.tick(120);
    EXPECT_NEAR(game.get("a", "rotation"), 60, 2.1);
}

TEST(Joints, AMotorKeepsItsSpeedIfItIsStrongEnough) {
    const std::string lift = R"("joint": "slider", "motor": true, "motor_speed": -30, "motor_force": )";
    Dropped game(rigid("wheel", {}) + joint("wheel", {}, R"("motor": true, "motor_speed": 1)") +
                 rigid("strong", {0, 100}) + joint("strong", {}, lift + "1000") + rigid("weak", {100, 100}) +
                 joint("weak", {}, lift + "960"));
    game.set("strong_joint", "rotation", 90);
    game.set("weak_joint", "rotation", 90);
    game.tick(120);
    EXPECT_NEAR(game.get("wheel", "rotation"), 2, 0.01);
    EXPECT_NEAR(game.get("strong", "velocity_y"), -30, 0.01);
    EXPECT_NEAR(game.get("weak", "velocity_y"), 40, 0.01);
}

TEST(Joints, ASliderMovesAlongItsAxisAsFarAsItsLimit) {
    Dropped game(rigid("a", {}) + joint("a", {}, R"("joint": "slider", "limited": true, "upper_limit": 100)"));
    game.set("a_joint", "rotation", 30);
    game.tick(120);
    EXPECT_NEAR(game.at("a").x, 86.6, 0.5);
    EXPECT_NEAR(game.at("a").y, 50, 0.5);
    EXPECT_NEAR(game.get("a", "rotation"), 0, 0.01);
}

TEST(Joints, ARodKeepsItsLengthAndARopeGoesSlack) {
    for (const bool is_rope : {false, true}) {
        Dropped game(rigid("a", {0, -100}) +
                     joint("a", {}, fmt::format(R"("joint": "distance", "rope": {})", is_rope)));
        game.tick(120);
        EXPECT_NEAR(game.at("a").y, is_rope ? 100 : -100, 0.5);
        game.set("a_joint", "length", 60);
        game.tick(120);
        EXPECT_NEAR(length(game.at("a")), 60, 0.5);
    }
}

TEST(Joints, ASpringSagsByGravityOverItsPaceSquared) {
    constexpr double sag = 980 / (4 * std::numbers::pi * std::numbers::pi);
    const std::string spring = R"("spring": 1, "spring_damping": 0.7)";
    Dropped game(rigid("hung", {0, 100}) + joint("hung", {}, R"("joint": "distance", )" + spring) +
                 rigid("slid", {100, 0}) + joint("slid", {}, R"("joint": "slider", )" + spring) +
                 rigid("hinged", {800, 0}) + joint("hinged", {-400, 0}, spring) + rigid("welded", {800, 200}) +
                 joint("welded", {-400, 0}, R"("joint": "weld", )" + spring));
    game.set("slid_joint", "rotation", 90);
    game.tick(300);
    EXPECT_NEAR(game.at("hung").y, 100 + sag, 1);
    EXPECT_NEAR(game.at("slid").y, sag, 5);
    EXPECT_NEAR(game.at("hinged").y, sag, 5);
    EXPECT_NEAR(game.at("welded").y, 200 + sag, 1);
}

TEST(Joints, AWeldHoldsUntilEitherSideGoes) {
    Dropped game(rigid("post", {}, R"("motion": "static")") + rigid("a", {20, 0}) +
                 joint("a", {}, R"("joint": "weld", "other": "post")"));
    game.tick(60);
    EXPECT_NEAR(length(game.at("a") - Vec2{20, 0}), 0, 0.2);
    destroy(game.world(), game.find("post"));
    game.tick(30);
    EXPECT_GT(game.at("a").y, 100);
}

TEST(Joints, EachCopyOfAContainerTiesItsOwnBodies) {
    Dropped game(
        R"({"id": "one", "asset": "pair.container.json"}, {"id": "two", "asset": "pair.container.json", "pos": [200, 0]})",
        {{"pair.container.json", holding(rigid("post", {}, R"("motion": "static")") + rigid("a", {0, 50}) +
                                         joint("a", {}, R"("joint": "distance", "other": "post")"))}});
    game.tick();
    destroy(game.world(), game.find("post"));
    game.tick(60);
    const std::vector<Entity> hung = objects_called(game.world(), "a");
    EXPECT_GT(world_position(game.world(), hung.at(0)).y, 400);
    EXPECT_NEAR(world_position(game.world(), hung.at(1)).y, 50, 0.2);
}

std::vector<std::string> faults_of(const std::string& objects, Files files = {}) {
    files["main.scene.json"] = holding(R"({"id": "camera", "type": "camera"},)" + objects);
    return described(diagnose(project_of(files)));
}

TEST(Joints, CheckNamesTheLineOfOneThatLacksABody) {
    const std::string tied = rigid("a", {}) + "\n" + joint("a", {}, R"("other": "wheel")");
    EXPECT_THAT(faults_of(tied + rigid("wheel", {})), testing::IsEmpty());
    EXPECT_THAT(faults_of(tied + rigid("wheels", {})),
                ElementsAre(testing::AllOf(testing::StartsWith("main.scene.json:4: "),
                                           HasSubstr("no other object has that name"), HasSubstr("wheels"))));
    EXPECT_THAT(faults_of(tied + wall("wheel", {}, {})), ElementsAre(HasSubstr(R"("wheel", which has no rigid body)")));
    EXPECT_THAT(faults_of(joint("camera", {}, "")), ElementsAre(HasSubstr("holds nothing")));
    EXPECT_THAT(faults_of("\n" + std::string(R"({"id": "c", "asset": "c.container.json"})"),
                          {{"c.container.json", holding(tied)}}),
                ElementsAre(testing::StartsWith("main.scene.json:2: ")));
}

TEST(Joints, AnEditOfTheSceneReachesTheRunningBodies) {
    const auto scene = [](std::string_view gravity, std::string_view props) {
        return fmt::format(R"({{"gravity": {}, "objects": [{}]}})", gravity, rigid("a", {}) + joint("a", {}, props));
    };
    Recorded game(project_of({{"main.scene.json", scene("[0, 980]", R"("joint": "weld")")}}));
    game.play(60);
    EXPECT_THAT(game.save("main.scene.json", scene("[120, 0]", R"("joint": "slider")")), testing::IsEmpty());
    game.play(60);
    EXPECT_NEAR(game.x_of("a"), 60, 2);
}

} // namespace
} // namespace pinwheel
