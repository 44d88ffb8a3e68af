#include "sim/collision/colliders.h"
#include "sim/collision/moves.h"
#include "stage.h"

#include <gtest/gtest.h>

#include <set>

namespace pinwheel {
namespace {

/// A body of that name with one box collider, which is called NAME.box.
std::string body(const std::string& name, Vec2 at, Vec2 size, const std::string& more = "") {
    return R"({"type": "group", "id": ")" + name + R"(", "pos": )" + json_line(Json::array({at.x, at.y})) +
           R"(}, {"type": "collider", "id": ")" + name + R"(.box", "parent": ")" + name + R"(", "props": {"width": )" +
           json_line(size.x) + R"(, "height": )" + json_line(size.y) + ", " + more + "}},";
}

std::string phases(ContactFinder& finder, World& world) {
    std::string text;
    for (const ContactEvent& event : finder.update(world)) {
        text += event.phase == ContactPhase::enter ? "enter " : event.phase == ContactPhase::stay ? "stay " : "exit ";
    }
    return text;
}

TEST(Contacts, EnterStayAndExitComeInTurnAndTouchingEdgesDoNotCount) {
    Stage stage(body("a", {0, 0}, {10, 10}) + body("b", {10, 0}, {10, 10}) +
                R"({"id": "twin", "parent": "a", "type": "collider", "props": {"width": 2, "height": 2}})");
    ContactFinder finder;
    EXPECT_EQ(phases(finder, stage.world), "");
    stage.set("b", "x", 9);
    EXPECT_EQ(phases(finder, stage.world), "enter ");
    EXPECT_EQ(phases(finder, stage.world), "stay ");
    EXPECT_TRUE(is_touching(stage.world, stage["a"], stage["b.box"]));
    destroy(stage.world, stage["b"]);
    end_tick(stage.world);
    EXPECT_EQ(phases(finder, stage.world), "exit ");
    EXPECT_EQ(phases(finder, stage.world), "");
}

TEST(Contacts, APileTooLargeToHoldStopsTheGameWithAnError) {
    Stage stage("", {{"dot.collider.json", "{}"}});
    // These make 1,124,250 pairs.
    for (int i = 0; i < 1500; ++i) {
        ASSERT_TRUE(spawn(stage.world, "dot.collider.json", {}, {}));
    }
    ContactFinder finder;
    EXPECT_TRUE(finder.update(stage.world).empty());
    EXPECT_EQ(stage.world.state, GameState::stopped);
    ASSERT_EQ(stage.world.errors.size(), 1U);
    EXPECT_TRUE(describe(stage.world.errors[0]).starts_with("main.scene.json: the game was stopped"));
}

TEST(Contacts, AWorldsContactsAreThoseOfTestingEveryPair) {
    Random random{3};
    const auto upto = [&](double most) { return random.fraction() * most; };
    std::string objects;
    for (int i = 0; i < 60; ++i) {
        objects += body("b" + std::to_string(i), {upto(300), upto(300)}, {upto(60), upto(60)},
                        i % 3 == 0 ? R"("shape": "circle")" : "");
    }
    Stage stage(objects);
    const auto any = [&] { return "b" + std::to_string(random.below(60)); };
    ContactFinder finder;
    for (int tick = 0; tick < 15; ++tick) {
        for (const char* field : {"x", "y", "rotation"}) {
            stage.set(any(), field, upto(300));
        }
        stage.set(any(), "scale_x", upto(6) - 3);
        stage.set(any(), "enabled", tick % 2);
        finder.update(stage.world);
        std::set<std::pair<Entity, Entity>> found;
        std::set<std::pair<Entity, Entity>> expected;
        for (const Contact& contact : stage.world.contacts) {
            found.emplace(contact.sides[0].body, contact.sides[1].body);
        }
        for (Entity a = stage.world.roots.first; a; a = stage.world.get<Links>(a).next) {
            for (Entity b = a; b; b = stage.world.get<Links>(b).next) {
                if (is_touching(stage.world, a, b)) {
                    expected.emplace(a, b);
                }
            }
        }
        ASSERT_GT(expected.size(), 10);
        ASSERT_TRUE(found == expected);
    }
}

TEST(Solids, AMoveSlidesAlongWhatBlocksIt) {
    Stage stage(body("hero", {0, 0}, {10, 10}) + body("floor", {0, 25}, {1000, 10}));
    const Blocked blocked = move_with_solids(stage.world, stage["hero"], {30, 100});
    EXPECT_FALSE(blocked.x);
    EXPECT_TRUE(blocked.y);
    EXPECT_EQ(stage.place("hero"), (Vec2{30, 15}));
    EXPECT_TRUE(stage.world.get<Presence>(stage["hero"]).on_floor);
}

TEST(Solids, NoSpeedPassesAThinWall) {
    Stage stage(body("hero", {0, 0}, {10, 10}) + body("wall", {-100.25, 0}, {0.5, 10}));
    EXPECT_TRUE(move_with_solids(stage.world, stage["hero"], {-1e9, 0}).x);
    EXPECT_EQ(stage.place("hero"), (Vec2{-95, 0}));
}

TEST(Solids, TriggersWhatIsOffAndWhatTravelsAlongDoNotBlock) {
    Stage stage(body("hero", {0, 0}, {10, 10}) + body("coin", {20, 0}, {5, 5}, R"("trigger": true)") +
                body("ghost", {40, 0}, {5, 5}, R"("enabled": false)") +
                R"({"id": "shield", "parent": "hero.box", "type": "collider", "pos": [30, 0]})");
    EXPECT_FALSE(move_with_solids(stage.world, stage["hero"], {100, 0}).x);
    EXPECT_EQ(stage.place("hero"), (Vec2{100, 0}));
}

TEST(Solids, AnOverlapCanBeLeftButNotDeepened) {
    Stage stage(body("hero", {0, 0}, {10, 10}) + body("wall", {8, 0}, {10, 100}));
    EXPECT_TRUE(move_with_solids(stage.world, stage["hero"], {1, 0}).x);
    EXPECT_EQ(stage.place("hero"), (Vec2{0, 0}));
    EXPECT_FALSE(move_with_solids(stage.world, stage["hero"], {-1, 0}).x);
}

TEST(Solids, WhatMovedOrCameEarlierInTheTickBlocksWhereItIsNow) {
    Stage stage(body("hero", {0, 0}, {10, 10}) + body("wall", {5000, 5000}, {10, 10}), {{"post.collider.json", "{}"}});
    move_with_solids(stage.world, stage["hero"], {1, 0});
    stage.set("wall", "x", 50);
    stage.set("wall", "y", 0);
    move_with_solids(stage.world, stage["hero"], {100, 0});
    EXPECT_EQ(stage.place("hero"), (Vec2{40, 0}));
    ASSERT_TRUE(spawn(stage.world, "post.collider.json", {40, 900, 0}, {}));
    move_with_solids(stage.world, stage["hero"], {0, 2000});
    EXPECT_EQ(stage.place("hero"), (Vec2{40, 879}));
}

TEST(Solids, AStepIsInTheParentsSpace) {
    Stage stage(R"({"id": "turned", "type": "group", "rot": 90, "scale": [2, 2]},
                   {"id": "hero", "parent": "turned", "type": "collider", "props": {"width": 10, "height": 10}},)" +
                body("floor", {0, 65}, {100, 10}));
    EXPECT_TRUE(move_with_solids(stage.world, stage["hero"], {100, 0}).x);
    EXPECT_EQ(stage.place("hero"), (Vec2{0, 50}));
}

} // namespace
} // namespace pinwheel
