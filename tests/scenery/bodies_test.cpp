// Rigid bodies and joints in 3D.
#include "base/hash.h"
#include "base/trig.h"
#include "sim/lifecycle.h"
#include "sim/world_hash.h"
#include "yard.h"

namespace pinwheel {
namespace {

constexpr Vec3 metre{1, 1, 1};
const std::string weightless = R"("gravity_scale": 0, "spin_damping": 0,)";

std::string crate(const std::string& id, Vec3 place, const std::string& body = "", const std::string& props = "",
                  Vec3 size = metre) {
    return mesh_at(id, place, size, props) + below(id, "body", body);
}

std::string at_start(const std::string& code) {
    return "function on_start(self) local it = self.owner " + code + " end";
}

TEST(Bodies3d, FallFreelyAndComeToRestInEveryShape) {
    Yard yard(level_ground + crate("cube", {0.1, 9, 0.3}) + crate("ball", {3, 9, 0}, "", as_sphere) +
              crate("can", {6, 9, 0}, "", R"("shape": "cylinder")") +
              crate("ramp", {9, 9, 0}, "", R"("shape": "ramp")") + crate("egg", {12, 9, 0}, "", as_sphere, {2, 1, 2}) +
              crate("balloon", {15, 9, 0}, R"("gravity_scale": -0.5)"));
    yard.tick(60);
    EXPECT_NEAR(yard.get("cube", "velocity_y"), -10, 1e-3);
    EXPECT_NEAR(yard.at("cube").y, 9 - 5, 0.1);
    EXPECT_EQ(yard.at("cube").xz(), (Vec2{0.1, 0.3}));
    EXPECT_NEAR(yard.at("balloon").y, 9 + 2.5, 0.05);
    yard.tick(400);
    for (const char* name : {"cube", "ball", "can", "ramp", "egg"}) {
        EXPECT_NEAR(yard.at(name).y, 0.5, 0.01) << name;
        EXPECT_TRUE(yard.world().get<Presence>(yard[name]).on_floor) << name;
    }
    EXPECT_EQ(yard.get("cube", "velocity_y"), 0);
}

TEST(Bodies3d, SlideAsFarAsFrictionLetsThemWithNoSnagOnTiles) {
    std::string tiles;
    for (int tile = 0; tile < 30; ++tile) {
        tiles += mesh_at(fmt::format("tile{}", tile), {1.0 * tile, -0.5, 0}, {1, 1, 3}, R"("friction": 0.2)");
    }
    const std::string flat =
        R"({"id": "flat", "type": "terrain", "pos": [0, 0, 99], "props": {"height": 0, "friction": 0.2}},)";
    const std::string thrown = R"("friction": 0.2, "velocity": [10, 0, 0])";
    Yard yard(tiles + flat + crate("box", {0, 0.5, 0}, "", thrown) + crate("other", {0, 0.5, 99}, "", thrown));
    for (int tick = 0; tick < 330; ++tick) {
        yard.tick();
        ASSERT_NEAR(yard.at("box").y, 0.5, 0.02) << tick;
        ASSERT_NEAR(yard.at("other").y, 0.5, 0.03) << tick;
    }
    EXPECT_THAT(yard.at("box"), is_at({10 * 10 / (2 * 0.2 * 10), 0.5, 0}, 0.5));
    EXPECT_THAT(yard.at("other"), is_at({10 * 10 / (2 * 0.2 * 10), 0.5, 99}, 1));
}

TEST(Bodies3d, RestInAModelsTrianglesAndAModelRestsOnItsHull) {
    Yard yard(level_ground + mesh_at("gutter", {0, 2, 0}, metre * 4, as_gutter) +
                  crate("ball", {1, 3, 0}, R"("damping": 1)", as_sphere) +
                  mesh_at("roof", {9, 3, 0}, {2, 1, 2}, as_gutter, R"("rot": [180, 0, 0])") + below("roof", "body"),
              "", gutter);
    yard.tick(500);
    EXPECT_THAT(yard.at("ball"), is_at({0, std::sqrt(0.5), 0}, 0.02));
    EXPECT_NEAR(yard.at("roof").y, 0.5, 0.02);
}

TEST(Bodies3d, ACapsuleLiesOnABoxAndAcrossTwoRails) {
    const auto log = [](const std::string& id, double x) {
        return mesh_at(id, {x, 2, 0}, {0.5, 3, 0.5}, R"("shape": "capsule")", R"("rot": [0, 0, 80])") +
               below(id, "body");
    };
    Yard yard(mesh_at("table", {}, {9, 1, 9}) + log("a", 0) + mesh_at("left", {19.4, 0, 0}, {0.2, 1, 9}) +
              mesh_at("right", {20.6, 0, 0}, {0.2, 1, 9}) + log("b", 20));
    yard.tick(300);
    for (const char* name : {"a", "b"}) {
        EXPECT_NEAR(yard.at(name).y, 0.75, 0.01) << name;
        EXPECT_NEAR(yard.place(name).y_axis.y, 0, 0.01) << name;
    }
}

TEST(Bodies3d, ABallIsNeitherKickedNorLiftedByASeam) {
    std::string tiles;
    for (int tile = 0; tile < 30; ++tile) {
        tiles += mesh_at(fmt::format("tile{}", tile), {1.0 * tile, -0.5, 0}, {1, 1, 9});
    }
    Yard yard(tiles + crate("dropped", {0.5, 4, 3}, "", as_sphere) +
              crate("rolled", {0, 0.5, 0}, "", as_sphere + R"("velocity": [6, 0, 0])") +
              mesh_at("barrel", {0, 0.5, -2}, metre, R"("shape": "cylinder", "velocity": [6, 0, 0])",
                      R"("rot": [90, 0, 0])") +
              below("barrel", "body"));
    for (int tick = 0; tick < 300; ++tick) {
        yard.tick();
        // Bullet's cylinders wobble by a centimetre on a floor with no seams too.
        ASSERT_NEAR(yard.at("barrel").y, 0.5, 0.02) << tick;
        ASSERT_NEAR(yard.at("rolled").y, 0.5, 0.005) << tick;
    }
    EXPECT_GT(yard.at("rolled").x, 15);
    EXPECT_THAT(yard.at("dropped"), is_at({0.5, 0.5, 3}, 0.005));
}

TEST(Bodies3d, ATowerOfTenStands) {
    std::string tower = level_ground;
    for (int storey = 0; storey < 10; ++storey) {
        tower += crate(fmt::format("c{}", storey), {0, 0.5 + storey, 0});
    }
    Yard yard(tower);
    yard.tick(900);
    EXPECT_THAT(yard.at("c9"), is_at({0, 9.5, 0}, 0.1));
    EXPECT_EQ(yard.get("c9", "velocity_x"), 0);
}

TEST(Bodies3d, AChainOfTenHangsAsLongAsItWasPlaced) {
    std::string chain;
    for (int link = 0; link < 10; ++link) {
        const std::string id = fmt::format("l{}", link);
        chain +=
            crate(id, {0.5 + link, 0, 0}, R"("damping": 1)", "", {1, 0.2, 0.2}) +
            below(id, "joint", link > 0 ? fmt::format(R"("other": "l{}")", link - 1) : "", R"("pos": [-0.5, 0, 0])");
    }
    Yard yard(chain);
    yard.tick(900);
    EXPECT_THAT(yard.at("l9"), is_at({0, -9.5, 0}, 0.1));
}

TEST(Bodies3d, BounceByTheLargerShare) {
    Yard yard(level_ground + crate("ball", {0, 5.5, 0}, "", as_sphere + R"("bounce": 0.8)"));
    yard.tick(70);
    double highest = 0;
    for (int tick = 0; tick < 80; ++tick) {
        yard.tick();
        highest = std::max(highest, yard.at("ball").y);
    }
    EXPECT_NEAR(highest - 0.5, 5 * 0.8 * 0.8, 0.25);
}

TEST(Bodies3d, AVeryFastOneStaysBetweenThinWalls) {
    std::string walls;
    for (const double side : {-3.0, 3.0}) {
        walls += mesh_at(fmt::format("x{}", side), {side, 0, 0}, {0.02, 7, 7}) +
                 mesh_at(fmt::format("y{}", side), {0, side, 0}, {7, 0.02, 7}) +
                 mesh_at(fmt::format("z{}", side), {0, 0, side}, {7, 7, 0.02});
    }
    const std::string props = R"("bounce": 1, "friction": 0, "velocity": [200, 130, 70])";
    Yard yard(walls + crate("ball", {}, "", as_sphere + props, metre * 0.3) +
              crate("die", {1, 1, 1}, "", props, metre * 0.3));
    for (int tick = 0; tick < 10'000; ++tick) {
        yard.tick();
        for (const Vec3 at : {yard.at("ball"), yard.at("die")}) {
            ASSERT_LT(std::max({std::abs(at.x), std::abs(at.y), std::abs(at.z)}), 3) << tick;
        }
    }
    EXPECT_GT(std::abs(yard.get("ball", "velocity_x")) + std::abs(yard.get("ball", "velocity_y")), 20);
}

TEST(Bodies3d, AFastOneHitsOtherBodies) {
    Yard yard(crate("shot", {}, weightless + R"("fast": true)", as_sphere + R"("velocity": [300, 0, 0])", metre * 0.2) +
              crate("pane", {7.3, 0, 0}, weightless, "", {0.1, 2, 2}));
    yard.tick(10);
    EXPECT_NEAR(yard.get("pane", "velocity_x"), 150, 5);
}

TEST(Bodies3d, ImpulsesAndTorquesFollowMassAndInertia) {
    // A cube of a metre has a sixth of its mass for its inertia.
    const auto after = [](const std::string& code, const char* object, const char* field) {
        Yard yard(crate("box", {}, weightless + R"("mass": 3)") + script_on("box"), at_start(code));
        yard.tick(3);
        return yard.get(object, field);
    };
    constexpr double radian = 180 / trig::pi;
    EXPECT_NEAR(after("it:apply_impulse(0, 0, 6)", "box", "velocity_z"), 2, 1e-6);
    EXPECT_NEAR(after("it:apply_force(0, 0, 360)", "box", "velocity_z"), 2, 1e-6);
    EXPECT_NEAR(after("it:apply_angular_impulse_3d(1, 0, 0)", "box_body", "spin_x"), 2 * radian, 1e-3);
    EXPECT_NEAR(after("it:apply_torque_3d(0, 60, 0)", "box_body", "spin_y"), 2 * radian, 1e-3);
    EXPECT_NEAR(after("it:apply_torque(60)", "box_body", "spin"), 2 * radian, 1e-3);
    EXPECT_NEAR(after("it:apply_impulse_at_3d(1, 0, 0, 0, 0, 0.5)", "box_body", "spin_y"), radian, 1e-3);
    EXPECT_NEAR(after("it:apply_force_at_3d(0, 60, 0, 0.5, 0, 0)", "box_body", "spin"), radian, 1e-3);
    EXPECT_NEAR(after("game.explode(0, 0, -1, 4, 12)", "box", "velocity_z"), 12 * 0.75 / 3, 1e-6);
    EXPECT_EQ(after("game.explode(0, 0, -5, 4, 12)", "box", "velocity_z"), 0);
}

TEST(Bodies3d, MeshesBelowABodyMoveAsOneAboutTheirCentre) {
    Yard yard(R"({"id": "bar", "type": "group"},)" + below("bar", "body", weightless + R"("spin_y": 90)") +
              mesh_at("a", {1, 0, 0}, metre, "", R"("parent": "bar")") +
              mesh_at("b", {5, 0, 0}, metre, "", R"("parent": "bar")"));
    yard.tick(60);
    EXPECT_THAT(yard.at("a"), is_at({3, 0, 2}, 1e-3));
    EXPECT_THAT(yard.at("b"), is_at({3, 0, -2}, 1e-3));
}

TEST(Bodies3d, LogicPutsThemElsewhereAndSwitchesThem) {
    Yard yard(R"({"id": "room", "type": "group", "rot": [0, 90, 0], "scale": [2, 2, 2]},)" +
              mesh_at("box", {1, 1, 0}, metre, "", R"("parent": "room")") + below("box", "body") +
              mesh_at("shelf", {0, -0.5, 0}, {9, 1, 9}));
    yard.tick(200);
    EXPECT_THAT(yard.at("box"), is_at({0, 1, -2}, 0.02));
    yard.set("room", "y", 10);
    yard.set("box_body", "enabled", to_slot(false));
    yard.tick(30);
    EXPECT_NEAR(yard.at("box").y, 11, 0.02);
    yard.set("box_body", "enabled", to_slot(true));
    yard.tick(400);
    EXPECT_NEAR(yard.at("box").y, 1, 0.02);
    // It sleeps by now.
    destroy(yard.world(), yard["shelf"]);
    yard.tick(60);
    EXPECT_NEAR(yard.at("box").y, 1 - 5, 0.15);
}

TEST(Bodies3d, LayersDecideWhatHoldsThem) {
    Yard yard(level_ground + mesh_at("net", {0, 2, 0}, {9, 1, 9}, R"("collision_layer": 2)") +
              crate("held", {0, 4, 0}) + crate("passing", {2, 4, 0}, "", R"("collision_mask": 1)"));
    yard.tick(200);
    EXPECT_NEAR(yard.at("held").y, 3, 0.01);
    EXPECT_NEAR(yard.at("passing").y, 0.5, 0.01);
}

TEST(Bodies3d, AMovingSolidCarriesAndWakesThem) {
    Yard yard(mesh_at("lift", {0, -0.5, 0}, {9, 1, 9}) + crate("box", {0, 0.5, 0}));
    yard.tick(200);
    yard.set("lift", "velocity_x", 1);
    yard.set("lift", "velocity_y", 1);
    yard.tick(120);
    EXPECT_THAT(yard.at("box"), is_at({2, 2.5, 0}, 0.1));
    EXPECT_NEAR(yard.at("box").y, 2.5, 0.01);
}

TEST(Bodies3d, LocksHold) {
    Yard yard(level_ground + mesh_at("bump", {0.3, 0, 0.4}, metre, as_sphere) +
              crate("flat", {0, 3, 0}, R"("lock_z": true)") + mesh_at("hump", {20.3, 0, 0.4}, metre, as_sphere) +
              crate("car", {19.6, 3, 0}, R"("upright": true, "spin_y": 45, "spin_x": 45)"));
    yard.tick(200);
    EXPECT_EQ(yard.at("flat").z, 0);
    EXPECT_THAT(yard.place("flat").z_axis, is_at({0, 0, 1}, 1e-6));
    EXPECT_THAT(yard.place("car").y_axis, is_at({0, 1, 0}, 1e-6));
    EXPECT_NE(yard.get("car", "rotation_y"), 0);
}

TEST(Bodies3d, FloatAsDeepAsTheWaterThatWeighsAsMuch) {
    Yard yard(R"({"id": "sea", "type": "water", "pos": [0, 2, 0]},)" + level_ground +
              crate("raft", {0, 4, 0}, R"("buoyancy": 4)", "", {4, 1, 4}) +
              crate("stone", {9, 4, 0}, R"("buoyancy": 0.5)"));
    yard.tick(600);
    EXPECT_NEAR(yard.at("raft").y - 0.5, 2 - 0.25, 0.01);
    EXPECT_NEAR(yard.at("stone").y, 0.5, 0.01);
    yard.set("sea", "y", 3);
    yard.tick(600);
    EXPECT_NEAR(yard.at("raft").y - 0.5, 3 - 0.25, 0.01);
}

TEST(Bodies3d, WindBlowsLightOnesMostAndNoneFasterThanItself) {
    Yard yard(R"({"id": "air", "type": "environment", "props": {"wind_z": 10}},)" +
              crate("leaf", {}, weightless + R"("mass": 0.001)") +
              crate("anvil", {5, 0, 0}, weightless + R"("mass": 1000)"));
    yard.tick(60);
    EXPECT_NEAR(yard.get("leaf", "velocity_z"), 9.95, 0.05);
    // Air of 1.2 kg in a cubic metre presses with half of that times the square of its speed.
    EXPECT_NEAR(yard.get("anvil", "velocity_z"), 0.6 * 100 / 1000, 0.002);
}

TEST(Bodies3d, RaiseOneContactForAsLongAsTheyRest) {
    Yard yard(level_ground + crate("box", {0, 0.5, 0}) + crate("top", {0, 3, 0}) + script_on("box"), R"(
        function on_collision_enter(self, other) print("+" .. other.name) end
        function on_collision_exit(self, other) print("-" .. other.name) end)");
    EXPECT_EQ(yard.tick(400), "+ground +top");
    yard.set("top", "x", 5);
    EXPECT_EQ(yard.tick(9), "-top");
}

TEST(Bodies3d, AWalkerKnocksAStackOverButMovesNoBoulder) {
    Yard yard(level_ground + mesh_at("hero", {0, 1, 0}, {1, 2, 1}) + crate("a", {3, 0.5, 0}) + crate("b", {3, 1.5, 0}) +
              crate("c", {3, 2.5, 0}) + crate("d", {3, 3.5, 0}) +
              crate("boulder", {-3, 1, 0}, R"("mass": 5000)", "", metre * 2));
    yard.walk("hero", {-6, -1, 0}, 200);
    EXPECT_THAT(yard.at("boulder"), is_at({-3, 1, 0}, 0.03));
    EXPECT_THAT(yard.at("d"), is_at({3, 3.5, 0}, 0.05));
    yard.walk("hero", {6, -1, 0}, 120);
    EXPECT_GT(yard.at("hero").x, 7);
    yard.tick(120);
    EXPECT_LT(yard.at("d").y, 2);
}

TEST(Bodies3d, AWalkerRidesOneAndIsShovedByAHeavyOne) {
    const std::string rolling = R"("friction": 0, "velocity": [2, 0, 0])";
    Yard yard(level_ground + crate("cart", {0, 0.5, 0}, "", rolling, {3, 1, 3}) +
              mesh_at("rider", {0, 2, 0}, {1, 2, 1}) +
              crate("truck", {0, 1, 9}, R"("mass": 9000, "upright": true)", rolling, metre * 2) +
              mesh_at("hero", {3, 1, 9}, {1, 2, 1}));
    for (int tick = 0; tick < 120; ++tick) {
        yard.physics().walk(yard.world(), yard["rider"], {0, -0.02, 0}, {});
        yard.walk("hero", {0, -1, 0}, 1);
    }
    EXPECT_THAT(yard.at("rider"), is_at({4, 2, 0}, 0.06));
    EXPECT_GT(yard.at("truck").x, 3);
    EXPECT_NEAR(yard.at("hero").x, yard.at("truck").x + 1.5, 0.02);
}

TEST(Joints3d, APendulumKeepsItsLengthAndItsPeriod) {
    for (const char* kind : {"hinge", "ball", "distance"}) {
        const bool is_rod = kind == std::string("distance");
        Yard yard(
            crate("bob", {0.3, -2.5, 0}, "", as_sphere, metre * 0.1) +
            below("bob", "joint", fmt::format(R"("joint": "{}")", kind), is_rod ? "" : R"("pos": [-0.3, 2.5, 0])"));
        const double arm = length(Vec3{0.3, 2.5, 0});
        yard.tick(static_cast<int>(std::round(60 * trig::pi * std::sqrt(arm / 10))));
        EXPECT_THAT(yard.at("bob"), is_at({-0.3, -2.5, 0}, 0.015)) << kind;
    }
}

TEST(Joints3d, AMotorTurnsAHingeAboutTheJointsOwnZUpToItsLimit) {
    Yard yard(crate("door", {1, 0, 0}, "", "", {2, 2, 0.1}) +
              below("door", "joint", R"("motor": true, "motor_speed": 90, "limited": true, "upper_limit": 270)",
                    R"("pos": [-1, 0, 0], "rot": [-90, 0, 0])"));
    yard.tick(60);
    EXPECT_THAT(yard.at("door"), is_at({0, 0, -1}, 0.01));
    yard.tick(300);
    EXPECT_THAT(yard.at("door"), is_at({0, 0, 1}, 0.01));
}

TEST(Joints3d, ASliderKeepsToItsRailAndSpringsSagByTheirFrequency) {
    const std::string spring = R"("spring": 1, "spring_damping": 1,)";
    Yard yard(
        crate("sled", {}) +
        below("sled", "joint", R"("joint": "slider", "limited": true, "lower_limit": -2)", R"("rot": [0, 0, 30])") +
        crate("piston", {9, 0, 0}, R"("mass": 1e5)") +
        below("piston", "joint", spring + R"("joint": "slider")", R"("rot": [0, 0, 90])") +
        crate("weight", {20, 0, 0}) +
        below("weight", "joint", spring + R"("joint": "distance", "other_x": 20, "other_y": 3)"));
    yard.tick(300);
    const double sag = 10 / (4 * trig::pi * trig::pi);
    EXPECT_THAT(yard.at("sled"), is_at({-std::sqrt(3), -1, 0}, 0.01));
    EXPECT_THAT(yard.at("piston"), is_at({9, -sag, 0}, 0.005));
    EXPECT_THAT(yard.at("weight"), is_at({20, -sag, 0}, 0.005));
}

TEST(Joints3d, ARopeIsSlackUntilItsLengthAndABallJointTipsNoFartherThanItsLimit) {
    Yard yard(crate("lamp", {0, -1, 4}) +
              below("lamp", "joint", R"("joint": "distance", "rope": true, "length": 3, "other_z": 4)") +
              crate("arm", {9, 0, 2}, R"("damping": 2)") +
              below("arm", "joint", R"("joint": "ball", "limited": true, "upper_limit": 30)", R"("pos": [0, 0, -2])"));
    yard.tick(30);
    EXPECT_NEAR(yard.get("lamp", "velocity_y"), -5, 1e-3);
    yard.tick(200);
    EXPECT_THAT(yard.at("lamp"), is_at({0, -3, 4}, 0.01));
    EXPECT_THAT(yard.at("arm"), is_at({9, -1, std::sqrt(3)}, 0.02));
}

TEST(Joints3d, AWeldFollowsAKinematicBodyThatItOverlapsUntilThatIsDestroyed) {
    Yard yard(crate("crane", {}, R"("motion": "kinematic")", R"("velocity": [0, 0, 2])") + crate("load", {0.7, 0, 0}) +
              below("load", "joint", R"("joint": "weld", "other": "crane")"));
    yard.tick(60);
    EXPECT_THAT(yard.at("load"), is_at({0.7, 0, 2}, 0.04));
    destroy(yard.world(), yard["crane"]);
    yard.tick(60);
    EXPECT_THAT(yard.at("load"), is_at({0.7, -5, 4}, 0.15));
}

std::string busy_scene() {
    Random random{11};
    const std::array shapes = {"cube", "sphere", "cylinder", "capsule", "ramp"};
    std::string objects =
        level_ground +
        R"({"id": "hills", "type": "terrain", "props": {"width": 20, "depth": 20, "height": 2, "resolution": 21}},)" +
        mesh_at("hero", {0, 4, 6}, {1, 2, 1}) + script_on("hero") +
        mesh_at("sweeper", {-8, 1, 0}, {1, 2, 9}, R"("velocity": [2, 0, 0])");
    for (std::size_t index = 0; index < 40; ++index) {
        const std::string id = fmt::format("b{}", index);
        const Vec3 place{random.fraction() * 4, 3 + 0.4 * static_cast<double>(index), random.fraction() * 4};
        objects += crate(id, place, "", fmt::format(R"("shape": "{}")", shapes[index % 5]), {1, 1.3, 1});
        objects +=
            index % 8 == 7 ? below(id, "joint", fmt::format(R"("joint": "ball", "other": "b{}")", index - 1)) : "";
    }
    return objects;
}

const std::string busy_script = R"(
    function on_update(self)
      self.owner:move(0.02, -0.1, -0.04, { collide = true })
      if game.frame() == 130 then game.find("b6"):destroy() game.explode(2, 0, 2, 5, 6) end
    end
    function on_collision_enter(self, other) game.find("camera").x = game.find("camera").x + 1 end)";

TEST(Physics3d, ACheckpointPlaysOnAsTheStraightRunDoesWhateverIsAskedMeanwhile) {
    Yard straight(busy_scene(), busy_script);
    Yard rewound(busy_scene(), busy_script, {}, VmMode::one_at_a_time);
    for (int leg = 0; leg < 12; ++leg) {
        const Game::Checkpoint checkpoint = rewound.game().checkpoint();
        rewound.tick(40);
        rewound.game().restore(checkpoint);
        for (int tick = 0; tick < 25; ++tick) {
            straight.tick();
            rewound.physics().cast(rewound.world(), {2, 30, 2}, {2, -1, 2}, {.radius = 1}, {});
            rewound.tick();
            ASSERT_EQ(world_hash(rewound.world()), world_hash(straight.world())) << leg << " " << tick;
        }
    }
    EXPECT_GT(straight.at("camera").x, 1);
}

TEST(Physics3d, ItMakesNoDifferenceWhenTheChangesAreForgotten) {
    const std::string objects = busy_scene() + mesh_at("pal", {1, 4, 6}, {1, 2, 1}) +
                                mesh_at("hat", {0, 1.5, 0}, {2, 1, 2}, "", R"("parent": "pal")");
    Yard following(objects, busy_script);
    Yard forgetting(objects, busy_script);
    for (int tick = 0; tick < 200; ++tick) {
        for (Yard* yard : {&following, &forgetting}) {
            yard->tick();
            for (const char* name : {"pal", "hero", "pal"}) {
                yard->set("hat", "enabled", to_slot((tick / 20 + name[0]) % 3 != 0));
                yard->set("sweeper", "rotation_y", tick + name[0]);
                if (yard == &forgetting) {
                    yard->world().solids.forget();
                }
                yard->physics().walk(yard->world(), (*yard)[name], {name[0] == 'p' ? -0.02 : 0.02, -0.1, -0.02}, {});
            }
        }
        ASSERT_EQ(world_hash(forgetting.world()), world_hash(following.world())) << tick;
    }
}

TEST(Physics3d, ThousandsInOnePlaceStopTheGameWithOneError) {
    for (const char* asset : {"body", "trigger"}) {
        Yard yard(R"({"id": "maker", "type": "group"},)" + script_on("maker"),
                  at_start(fmt::format(R"(for i = 1, 3000 do
                      local mesh = game.spawn{{type = "mesh"}}
                      if "{}" == "body" then game.spawn{{type = "body", parent = mesh}} else mesh.collision = "trigger" end
                  end)",
                                       asset)));
        for (int tick = 0; tick < 4; ++tick) {
            yard.game().tick();
        }
        const Problems errors = yard.game().take_errors();
        ASSERT_EQ(errors.size(), 1U) << asset;
        EXPECT_THAT(errors.front().message, testing::HasSubstr("piling up"));
        EXPECT_EQ(yard.world().state, GameState::stopped);
    }
}

TEST(Physics3d, ARestartedSceneForgetsItsBodiesAndWalkers) {
    Yard yard(busy_scene(), busy_script);
    yard.tick(50);
    const Vec3 first = yard.at("b3");
    const Vec3 walker = yard.at("hero");
    yard.world().scene_steps.push_back({SceneStep::Type::restart});
    yard.tick(51);
    EXPECT_EQ(yard.at("b3"), first);
    EXPECT_EQ(yard.at("hero"), walker);
}

TEST(Physics3d, BadNumbersLeaveTheRestOfTheGameAlone) {
    for (const double bad : {std::nan(""), HUGE_VAL, 1e30, -1e30, 9e4, 0.0, 1e-30}) {
        for (const char* field : {"x", "rotation_x", "scale_y", "width", "velocity_x"}) {
            Yard yard(level_ground + crate("odd", {0, 0.5, 0}) + below("odd", "joint") + crate("near", {0, 1.5, 0}) +
                      mesh_at("wall", {1, 0.5, 0}) + mesh_at("hero", {-1, 1, 0}, {1, 2, 1}) +
                      crate("far", {0, 3e3, 3e4}, weightless, R"("velocity": [6, 0, 0])"));
            yard.walk("hero", {}, 2);
            for (const char* name : {"odd", "wall", "hero"}) {
                yard.set(name, field, bad);
                yard.walk("hero", {bad, -1, 0}, 6);
                yard.physics().cast(yard.world(), {bad, 1, 0}, {0, bad, 1}, {.radius = bad}, {});
            }
            EXPECT_NEAR(yard.at("far").x, 2, 1e-3) << field << " " << bad;
        }
    }
}

} // namespace
} // namespace pinwheel
