#include "sim/motion.h"
#include "sim/view.h"
#include "sim/world_hash.h"
#include "stage.h"

#include <gtest/gtest.h>

#include <set>

namespace pinwheel {
namespace {

constexpr const char* family = R"(
    {"id": "top", "type": "group", "pos": [10, 0], "rot": 90, "scale": [2, 2], "props": {"velocity": [60, 0]}},
    {"id": "middle", "parent": "top", "type": "sprite", "pos": [5, 0], "tags": ["one", "two"]},
    {"id": "leaf", "parent": "middle", "type": "text", "pos": [0, 1], "props": {"velocity": [0, 0, 120]}})";

TEST(World, AChildFollowsItsParentsPositionRotationAndScale) {
    Stage stage(family);
    EXPECT_EQ(stage.place("middle"), (Vec2{10, 10}));
    EXPECT_EQ(stage.place("leaf"), (Vec2{8, 10}));
}

TEST(World, VelocityMovesOnlyWhatIsActive) {
    Stage stage(family);
    stage.set("middle", "enabled", 0);
    apply_velocity(stage.world);
    EXPECT_EQ(world_position(stage.world, stage["leaf"]), (Vec3{9, 10, 0}));
    stage.set("middle", "enabled", 1);
    apply_velocity(stage.world);
    EXPECT_EQ(world_position(stage.world, stage["leaf"]), (Vec3{10, 10, 2}));
}

TEST(World, AVelocityGivenLaterMovesToo) {
    Stage stage(R"({"id": "a", "type": "group"})");
    stage.set("a", "velocity_y", 120);
    apply_velocity(stage.world);
    EXPECT_EQ(stage.place("a"), (Vec2{0, 2}));
}

TEST(World, WhatIsDestroyedCannotBeFoundButCanBeReadUntilTheTickEnds) {
    Stage stage(family);
    const Entity leaf = stage["leaf"];
    destroy(stage.world, stage["middle"]);
    destroy(stage.world, leaf);
    EXPECT_FALSE(stage["leaf"]);
    EXPECT_EQ(read_field(stage.world, leaf, *find_field("y")), 1);
    end_tick(stage.world);
    EXPECT_FALSE(read_field(stage.world, leaf, *find_field("y")));
    EXPECT_EQ(stage.world.entities.size(), 1);
}

TEST(World, ANameFindsTheFirstObjectInHierarchyOrderAsObjectsComeAndGo) {
    Stage stage(R"({"id": "top", "type": "group"}, {"id": "dot", "type": "group"})", {{"dot.sprite.json", "{}"}});
    const Entity placed = stage["dot"];
    const Entity spawned = *spawn(stage.world, "dot.sprite.json", {}, stage["top"]);
    EXPECT_EQ(stage["dot"], spawned);
    stage.set("dot", "name", to_slot(stage.world.symbols.intern("spot")));
    EXPECT_EQ(stage["dot"], placed);
    EXPECT_EQ(stage["spot"], spawned);
}

TEST(World, ATagMustMatchWhole) {
    Stage stage(family);
    EXPECT_EQ(objects_called(stage.world, "two"), std::vector{stage["middle"]});
    EXPECT_TRUE(objects_called(stage.world, "on").empty());
    EXPECT_TRUE(objects_called(stage.world, "").empty());
}

TEST(World, AWrittenValueIsKeptWithinItsProperty) {
    Stage stage(family);
    EXPECT_TRUE(stage.set("middle", "width", -5));
    EXPECT_EQ(stage.world.get<Sprite>(stage["middle"]).width, 0);
    EXPECT_FALSE(stage.set("middle", "font_size", 5));
    EXPECT_FALSE(stage.set("leaf", "align", to_slot(stage.world.symbols.intern("sideways"))));
    EXPECT_TRUE(stage.set("leaf", "align", to_slot(stage.world.symbols.intern("right"))));
    EXPECT_EQ(stage.world.get<Text>(stage["leaf"]).align, Align::right);
}

TEST(World, EveryPropertyOfEveryTypeStartsAtItsDefault) {
    for (const Type& type : types()) {
        if (type.placeable) {
            Stage stage(R"({"id": "a", "type": ")" + std::string(type.name) + "\"}");
            const Json values = properties_of(stage.world, stage["a"]);
            for (const Property& property : type.properties) {
                const Json expected = property.kind == Kind::vector ? Json::array({0, 0, 0}) : property.default_value();
                EXPECT_EQ(json_line(values[property.name]), json_line(expected)) << type.name << ' ' << property.name;
            }
        }
    }
}

TEST(World, TheHashFollowsEveryFieldAndNotHowTextsAreNumbered) {
    std::set<std::string> hashes = {world_hash(Stage(family).world)};
    for (const char* field :
         {"x", "y", "z", "rotation", "scale_x", "velocity_y", "width", "color", "enabled", "name"}) {
        Stage stage(family);
        stage.set("middle", field, find_field(field)->property.kind == Kind::number ? 7 : 0);
        EXPECT_TRUE(hashes.insert(world_hash(stage.world)).second) << field;
    }
    Stage plain(family);
    Stage cluttered(family);
    cluttered.world.symbols.intern("clutter");
    for (Stage* stage : {&plain, &cluttered}) {
        stage->set("leaf", "text", to_slot(stage->world.symbols.intern("new")));
    }
    EXPECT_EQ(world_hash(plain.world), world_hash(cluttered.world));
}

TEST(World, TextsThatNothingUsesAreFreed) {
    Stage stage(family);
    for (int tick = 0; tick < 20'000; ++tick) {
        stage.set("leaf", "text", to_slot(stage.world.symbols.intern("tick " + std::to_string(tick))));
        end_tick(stage.world);
        ASSERT_EQ(stage.world.symbols.text(stage.world.get<Text>(stage["leaf"]).text), "tick " + std::to_string(tick));
    }
    EXPECT_LT(stage.world.symbols.bytes(), 100'000);
    EXPECT_TRUE(has_tag(stage.world, stage["middle"], "one"));
}

TEST(View, TheFirstCameraThatIsSwitchedOnIsUsed) {
    Stage stage(R"({"id": "second", "parent": "b", "type": "camera"}, {"id": "a", "type": "group"},
                   {"id": "b", "type": "group"}, {"id": "first", "parent": "a", "type": "camera"})");
    EXPECT_EQ(active_camera(stage.world), stage["first"]);
    stage.set("a", "enabled", 0);
    EXPECT_EQ(active_camera(stage.world), stage["second"]);
    stage.set("second", "enabled", 0);
    EXPECT_FALSE(active_camera(stage.world));
}

TEST(View, CollidersDecideAHitWhereThereAreAny) {
    Stage stage(R"({"id": "button", "type": "sprite", "props": {"width": 100, "height": 20}},
                   {"id": "label", "parent": "button", "type": "text", "pos": [0, 50]},
                   {"id": "shape", "parent": "button", "type": "collider", "props": {"shape": "circle", "radius": 5}})");
    EXPECT_TRUE(is_hit(stage.world, stage["button"], {3, 3}));
    EXPECT_FALSE(is_hit(stage.world, stage["button"], {40, 0}));
    stage.set("shape", "enabled", 0);
    EXPECT_TRUE(is_hit(stage.world, stage["button"], {40, 0}));
    EXPECT_TRUE(is_hit(stage.world, stage["button"], {10, 55}));
    EXPECT_FALSE(is_hit(stage.world, stage["button"], {40, 20}));
}

} // namespace
} // namespace pinwheel
