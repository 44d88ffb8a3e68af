#include "dropped.h"
#include "sim/lifecycle.h"
#include "sim/world_hash.h"

#include <random>

namespace pinwheel {
namespace {

/// Box2D lets what rests lie this far from where it would touch.
constexpr double resting = 0.5;

std::string script_on(const std::string& owner) {
    return R"({"id": "logic", "parent": ")" + owner + R"(", "asset": "a.lua"},)";
}

TEST(Bodies, OneFallsByItsShareOfGravityAndComesToRestOnACollider) {
    Dropped game(ground() + rigid("a", {0.1, -400}) + rigid("light", {100, -400}, R"("gravity_scale": 0.5)"));
    game.tick(30);
    EXPECT_NEAR(game.get("a", "velocity_y"), 490, 0.01);
    EXPECT_NEAR(game.get("light", "velocity_y"), 245, 0.01);
    EXPECT_NEAR(game.at("a").y, -400 + 980 * 0.5 * 0.5 / 2, 5);
    EXPECT_EQ(game.at("a").x, 0.1);
    EXPECT_FALSE(game.world().get<Presence>(game.find("a")).on_floor);
    game.tick(120);
    EXPECT_NEAR(game.at("a").y, 84, resting);
    EXPECT_EQ(game.get("a", "velocity_y"), 0);
    EXPECT_TRUE(game.world().get<Presence>(game.find("a")).on_floor);
}

TEST(Bodies, AStackStandsAsHighAsItsBoxes) {
    std::string objects = ground();
    for (int level = 0; level < 8; ++level) {
        objects += rigid(fmt::format("b{}", level), {0, 84.0 - 32 * level});
    }
    Dropped game(objects);
    game.tick(300);
    EXPECT_NEAR(game.at("b7").y, 84 - 32 * 7, 1);
    EXPECT_NEAR(game.at("b7").x, 0, 1);
}

TEST(Bodies, AKinematicOneGoesByItsVelocityAndCarriesOthersAndAStaticOneStays) {
    Dropped game(rigid("lift", {0, 32}, R"("motion": "kinematic")", R"("width": 200, "friction": 1)") +
                 rigid("rider", {}) + rigid("post", {500, 0}, R"("motion": "static")") +
                 rigid("fan", {900, 0}, R"("motion": "kinematic", "spin": 90)"));
    game.set("lift", "velocity_x", 60);
    game.set("post", "velocity_x", 60);
    game.tick(60);
    EXPECT_NEAR(game.at("lift").x, 60, 1e-9);
    EXPECT_EQ(game.at("lift").y, 32);
    EXPECT_NEAR(game.at("rider").x, 57, 3);
    EXPECT_EQ(game.at("post"), (Vec2{500, 0}));
    EXPECT_NEAR(game.get("fan", "rotation"), 90, 1e-9);
}

TEST(Bodies, AColliderThatLogicMovesPushesThem) {
    Dropped game(rigid("a", {50, 0}, weightless) + wall("pusher", {}, {32, 100}) + script_on("pusher"),
                 {{"a.lua", "function on_update(self) self.owner.x = self.owner.x + 2 end"}});
    game.tick(60);
    EXPECT_GE(game.at("a").x, 149);
    EXPECT_NEAR(game.get("a", "velocity_x"), 120, 1);
}

TEST(Bodies, AnElasticHitKeepsMomentumAndEnergy) {
    const std::string elastic = R"("shape": "circle", "bounce": 1)";
    Dropped game(rigid("a", {}, weightless, elastic) +
                 rigid("b", {100, 0}, R"("gravity_scale": 0, "mass": 3)", elastic));
    game.set("a", "velocity_x", 200);
    game.tick(60);
    EXPECT_NEAR(game.get("a", "velocity_x"), -100, 0.1);
    EXPECT_NEAR(game.get("b", "velocity_x"), 100, 0.1);
}

TEST(Bodies, FrictionAndDampingSlowThemDown) {
    Dropped game(ground() + rigid("a", {0, 84}) + rigid("air", {0, -200}, R"("gravity_scale": 0, "damping": 1)"));
    game.tick(30);
    game.set("a", "velocity_x", 280);
    game.set("air", "velocity_x", 100);
    game.tick(60);
    EXPECT_NEAR(game.at("a").x, 280.0 * 280 / (2 * 0.5 * 980), 3);
    EXPECT_NEAR(game.get("air", "velocity_x"), 100 / std::numbers::e, 0.5);
}

TEST(Bodies, ForcesAndImpulsesActByMassAndInertia) {
    const std::string heavy = R"("gravity_scale": 0, "mass": 2, "spin_damping": 0)";
    Dropped game(rigid("a", {}, heavy) + rigid("b", {0, 100}, heavy, ball) + rigid("c", {0, 200}, heavy, ball) +
                     rigid("d", {0, 300}, heavy + R"(, "fixed_rotation": true)") + script_on("a"),
                 {{"a.lua", R"(
        function on_start() game.find("b"):apply_impulse_at(100, 0, 0, 84) game.find("d"):apply_angular_impulse(999) end
        function on_update(self) self.owner:apply_force(50, 0) game.find("c"):apply_torque(256) end)"}});
    game.tick(60);
    // A disc's inertia is half its mass times its radius squared.
    constexpr double inertia = 2 * 16 * 16 / 2.0;
    EXPECT_NEAR(game.get("a", "velocity_x"), 25, 0.001);
    EXPECT_NEAR(game.get("b", "velocity_x"), 50, 0.001);
    EXPECT_NEAR(game.get("b_body", "spin"), 100 * 16 / inertia * 180 / std::numbers::pi, 0.1);
    EXPECT_NEAR(game.get("c_body", "spin"), 256 / inertia * 180 / std::numbers::pi, 1);
    EXPECT_EQ(game.get("d", "rotation"), 0);
}

TEST(Bodies, PushingWhatHasNoneIsAnError) {
    Playing game(R"({"id": "a", "type": "sprite"},)" + script_on("a"),
                 {{"a.lua", "function on_start(self) self.owner:apply_impulse(1, 0) end"}});
    game.tick();
    EXPECT_THAT(game.errors(), testing::ElementsAre(testing::EndsWith(R"("a" has no rigid body)")));
}

TEST(Bodies, TheyRaiseTheEventsOfCollidersAndATriggerOnlySenses) {
    Dropped game(ground() + wall("sensor", {}, {100, 10}, R"("trigger": true)") + rigid("a", {0, -50}) + script_on("a"),
                 {{"a.lua", R"(function on_collision_enter(self, other) print("+" .. other.name) end
                               function on_collision_exit(self, other) print("-" .. other.name) end)"}});
    EXPECT_EQ(game.tick(200), "+sensor -sensor +ground");
    game.set("a", "velocity_y", -200);
    EXPECT_EQ(game.tick(60), "-ground +ground");
}

TEST(Bodies, TwoMeetOnlyIfEachHasTheLayerOfTheOther) {
    Dropped game(ground(R"("collision_layer": 16, "collision_mask": 3)") +
                 rigid("met", {}, "", R"("collision_layer": 2)") +
                 rigid("unseen", {100, 0}, "", R"("collision_layer": 3)") +
                 rigid("blind", {200, 0}, "", R"("collision_mask": 1)"));
    game.tick(90);
    EXPECT_NEAR(game.at("met").y, 84, resting);
    EXPECT_GT(game.at("unseen").y, 500);
    EXPECT_GT(game.at("blind").y, 500);
    game.set("met_shape", "collision_mask", 1);
    game.tick(60);
    EXPECT_GT(game.at("met").y, 400);
}

TEST(Bodies, AOneWayColliderStopsOnlyWhatComesDown) {
    Dropped game(wall("shelf", {0, 4}, {200, 8}, R"("one_way": true)") + rigid("a", {0, 100}));
    game.set("a", "velocity_y", -600);
    game.tick(120);
    EXPECT_NEAR(game.at("a").y, -16, resting);
}

TEST(Bodies, AConcavePolygonHoldsABall) {
    Dropped game(
        wall("cup", {}, {}, R"("shape": "polygon", "points": "-50,0 -40,0 -40,50 40,50 40,0 50,0 50,60 -50,60")") +
        rigid("a", {0, -50}, "", ball));
    game.tick(90);
    EXPECT_NEAR(game.at("a").y, 34, resting);
}

TEST(Bodies, WritingAPlaceOrASizeTakesEffectEvenInSleep) {
    Dropped game(ground() + rigid("a", {0, 84}) + rigid("top", {0, 52}));
    game.tick(120);
    game.set("a", "x", 300);
    game.set("a", "scale_y", 2);
    game.tick(120);
    EXPECT_NEAR(game.at("a").x, 300, 1);
    EXPECT_NEAR(game.at("a").y, 68, resting);
    EXPECT_NEAR(game.at("top").y, 84, resting);
    destroy(game.world(), game.find("ground"));
    game.tick(60);
    EXPECT_GT(game.at("top").y, 400);
}

TEST(Bodies, SwitchedOffItLeavesItsObjectToItsVelocity) {
    Dropped game(rigid("a", {}));
    game.tick(6);
    game.set("a_body", "enabled", 0);
    const double before = game.at("a").y;
    game.tick(60);
    EXPECT_NEAR(game.at("a").y - before, 98, 0.01);
    game.set("a_body", "enabled", 1);
    game.tick(6);
    EXPECT_NEAR(game.get("a", "velocity_y"), 196, 0.01);
}

TEST(Bodies, OneBelowATurnedParentOrAnotherBodyMovesInTheWorld) {
    const std::string parts =
        R"({"id": "b", "parent": "a", "type": "body"}, {"id": "s", "parent": "a", "type": "collider"},
        {"id": "a", "parent": "above", "type": "sprite", "pos": [100, 0]},)";
    Dropped turned(ground() + parts + R"({"id": "above", "type": "group", "rot": 90, "scale": [-2, 2]})");
    turned.tick(120);
    EXPECT_NEAR(turned.at("a").x, 0, 0.1);
    EXPECT_NEAR(turned.at("a").y, 68, resting);

    Dropped nested(ground() + parts + rigid("above", {0, -500}, R"("gravity_scale": 0, "spin": 100)"));
    nested.set("above", "velocity_x", -50);
    nested.tick(180);
    EXPECT_NEAR(nested.at("a").x, 100, 0.5);
    EXPECT_NEAR(nested.at("a").y, 84, resting);
}

TEST(Bodies, EachSceneHasItsOwnAndThoseOfOneThatRestsWait) {
    const Files files = {
        {"a.lua", R"(function on_start() game.after(0.5, function() game.push_scene("top.scene.json") end) end)"},
        {"top.scene.json", R"({"gravity": [60, 0], "objects": [)" + rigid("b", {}) + "]}"}};
    Dropped game(rigid("a", {}) + script_on("a"), files);
    game.tick(40);
    const Vec2 paused = game.at("a");
    const double speed = game.get("b", "velocity_x");
    game.tick(60);
    EXPECT_EQ(game.at("a"), paused);
    EXPECT_NEAR(game.get("b", "velocity_x") - speed, 60, 0.01);
    EXPECT_EQ(game.at("b").y, 0);
    game.world().scene_steps.push_back({SceneStep::Type::pop});
    game.tick(10);
    EXPECT_GT(game.at("a").y, paused.y + 50);
}

std::string heap() {
    std::string objects = ground() + rigid("swing", {60, -40}) + joint("swing", {-60, 0}, "");
    for (int index = 0; index < 20; ++index) {
        objects +=
            rigid(fmt::format("b{}", index), {index % 3 * 14.0, index * -40.0 - 90}, "", index % 2 == 0 ? ball : "");
    }
    return objects;
}

TEST(Bodies, ARestartPlaysAsTheFirstTimeDid) {
    Dropped game(heap());
    game.tick(150);
    const Vec2 first = game.at("b19");
    game.world().scene_steps.push_back({SceneStep::Type::restart});
    game.tick(151);
    EXPECT_EQ(game.at("b19"), first);
}

TEST(Bodies, RewindingIntoTheMiddleOfACollisionGivesTheSameHashes) {
    Dropped game(heap() + script_on("ground"), {{"a.lua", R"(function on_update()
        if game.frame() % 20 == 0 then game.find("b" .. game.frame() // 20):destroy() end
        if game.frame() % 15 == 0 then game.spawn{y = -200, collider = true, children = {{type = "body"}}} end end)"}});
    std::vector<Game::Checkpoint> checkpoints;
    std::vector<std::string> hashes;
    for (int tick = 0; tick < 200; ++tick) {
        checkpoints.push_back(game.game().checkpoint());
        game.tick();
        hashes.push_back(world_hash(game.world()));
    }
    for (const int start : {70, 0, 133, 71, 70}) {
        game.game().restore(checkpoints[start]);
        EXPECT_EQ(game.world().contacts.empty(), start == 0);
        for (int tick = start; tick < 200; ++tick) {
            game.tick();
            ASSERT_EQ(world_hash(game.world()), hashes[tick]) << start << " to " << tick;
        }
    }
}

TEST(Bodies, AGameThatHasNoneHoldsNothingForThem) {
    Dropped game(ground() + rigid("a", {}));
    EXPECT_EQ(game.game().checkpoint().bodies, nullptr);
    game.tick();
    EXPECT_NE(game.game().checkpoint().bodies, nullptr);
    destroy(game.world(), game.find("a"));
    game.tick();
    EXPECT_EQ(game.game().checkpoint().bodies, nullptr);
}

TEST(Bodies, AVeryFastOneStaysInAClosedBoxWithThinWalls) {
    for (const std::string_view shape : {R"("shape": "circle", "radius": 4)", R"("width": 8, "height": 8)"}) {
        Dropped game(wall("n", {0, -100}, {201, 1}) + wall("s", {0, 100}, {201, 1}) + wall("w", {-100, 0}, {1, 201}) +
                     wall("e", {100, 0}, {1, 201}) +
                     rigid("a", {}, weightless, std::string(shape) + R"(, "bounce": 1, "friction": 0)"));
        for (int tick = 0; tick < 10'000; ++tick) {
            if (tick % 100 == 0) {
                game.set("a", "velocity_x", 20'000);
                game.set("a", "velocity_y", 13'000 - 2 * tick);
            }
            game.tick();
            ASSERT_TRUE(Rect::around({}, {200, 200}).contains(game.at("a"))) << shape << " in tick " << tick;
        }
    }
}

TEST(Bodies, OnlyAFastOneIsSureToHitAnotherThatIsThin) {
    for (const bool is_fast : {false, true}) {
        Dropped game(rigid("bullet", {}, fmt::format(R"("gravity_scale": 0, "fast": {})", is_fast),
                           R"("shape": "circle", "radius": 2)") +
                     rigid("sheet", {250, 0}, weightless, R"("width": 2)"));
        game.set("bullet", "velocity_x", 6000);
        game.tick(10);
        EXPECT_NEAR(game.get("sheet", "velocity_x"), is_fast ? 3000 : 0, 1);
    }
}

TEST(Bodies, NoValueUpsetsTheLibrary) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    constexpr auto values = std::to_array<double>({0, 1, -1, 1e-3, 0.06, 1e-30, 40, -70, 9e5, -9e5, 1e12, 1e300,
                                                   infinity, -infinity, std::numeric_limits<double>::quiet_NaN()});
    constexpr auto outlines =
        std::to_array<std::string_view>({"", "0,0", "0,0 9,9 18,18", "0,0 0,0 0,0", "0,0 9,9 9,0 0,9",
                                         "0,0 1e30,0 0,1e30", "0,0 900,0 0,0.001", "9000,0 9001,0 9000,1"});
    for (unsigned seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        Dropped game(ground() + rigid("a", {}) + rigid("b", {10, 40}, "", ball) +
                     rigid("c", {40, 60}, "", R"("shape": "polygon")") + joint("a", {}, R"("other": "b")") +
                     joint("b", {5, 0}, R"("joint": "distance")") +
                     joint("c", {}, R"("joint": "slider", "other": "a")") +
                     rigid("witness", {-1500, 0}, "", R"("collision_mask": 0)"));
        std::vector<Entity> objects;
        each_object(game.world(), {}, [&](Entity object) { objects.push_back(object); });
        for (int tick = 0; tick < 100; ++tick) {
            const Entity object = objects[1 + random() % (objects.size() - 4)];
            const Field* field = nullptr;
            while (field == nullptr || field->in(game.world().get<Presence>(object).type) == nullptr) {
                field = &fields()[random() % fields().size()];
            }
            const Property& property = *field->in(game.world().get<Presence>(object).type);
            const auto text = [&](auto& texts) {
                return to_slot(game.world().symbols.intern(texts[random() % texts.size()]));
            };
            if (property.kind == Kind::number || property.kind == Kind::boolean) {
                write_field(game.world(), object, *field,
                            property.kind == Kind::number ? values[random() % values.size()]
                                                          : to_slot(random() % 4 != 0));
            } else if (!property.choices.empty() || property.name == "points") {
                write_field(game.world(), object, *field,
                            property.choices.empty() ? text(outlines) : text(property.choices));
            }
            game.tick();
        }
        EXPECT_NEAR(game.get("witness", "velocity_y"), 980 * 100 / 60.0, 0.1);
    }
}

} // namespace
} // namespace pinwheel
