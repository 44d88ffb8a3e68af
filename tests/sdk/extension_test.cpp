#include "library.h"
#include "support/scratch_folder.h"

namespace pinwheel::v1 {
namespace {

struct Fan {
    double power = 3;
    bool is_on = true;
    TextId label{};
    int unseen = 42;
};

std::vector<float> blown_speeds;

/// Before any test can start a game.
const std::vector<std::string> faults_of_weather = [] {
    Extension weather("weather");
    weather.add_type<Fan>("fan", "Blows.",
                          {{"power", &Fan::power, "How hard.", 0, 10}, {"is_on", &Fan::is_on}, {"sign", &Fan::label}});
    weather.add_node({.name = "chill",
                      .is_action = false,
                      .inputs = {{"degrees", 20}, {"unit", "C"}},
                      .outputs = {{"text", ""}},
                      .run = [](World& world, std::span<const Value> in, std::span<Value> out) {
                          in[0].number() < -273 ? world.fail("too cold") : void();
                          out[0] = std::to_string(static_cast<int>(in[0].number()) - 5) + in[1].text();
                      }});
    weather.add_node(
        {.name = "weigh",
         .inputs = {{"object", Entity()}},
         .run = [](World& world, std::span<const Value> in, std::span<Value>) { world.set<Mass>(in[0].entity()); }});
    weather.add_modifier(
        {.name = "gust", .settings = {{"gain", 1}}, .apply = [](Particles particles, std::span<const double> settings) {
             blown_speeds.push_back(particles.velocity_x[0] += static_cast<float>(settings[0]));
         }});
    return weather.install();
}();

struct ProjectPlay {
    explicit ProjectPlay(const std::string& objects, std::map<std::string, std::string> files)
        : folder((files["project.json"] = R"({"format": 1})",
                  files["main.scene.json"] = R"({"objects": [)" + objects + "]}", files)),
          game({.folder = folder.path()}) {}

    ScratchFolder folder;
    Game game;
};

TEST(Extensions, ATypeIsPlacedInFilesReachedFromLuaAndGraphsAndQueriedFromCpp) {
    ASSERT_THAT(faults_of_weather, IsEmpty());
    ProjectPlay project(
        R"({"id": "Fan", "type": "weather-fan", "props": {"power": 4, "sign": "on"}},
                           {"id": "script", "parent": "Fan", "asset": "a.lua"}, {"id": "graph", "parent": "Fan", "asset": "a.behavior.json"})",
        {{"a.lua",
          "function on_start(self) print(self.owner.power) self.owner.power = 99 game.spawn{type = 'weather-fan'} end"},
         {"a.behavior.json", R"({"nodes": [{"id": "go", "type": "on_start", "next": {"then": "set"}},
                             {"id": "set", "type": "properties", "set": ["is_on"], "in": {"is_on": false}}]})"}});
    project.game.on_add<Fan>([](World& world, Entity, const Fan& fan) {
        world.log("+" + std::to_string(fan.unseen) + world.text(fan.label));
    });
    Play play(project.game);
    EXPECT_EQ(log_of(play), "+42on 4 +42");
    const Fan& fan = *play.world().get<Fan>(play.world().find("Fan"));
    EXPECT_EQ(fan.power, 10);
    EXPECT_FALSE(fan.is_on);
    EXPECT_EQ(count_of<Fan>(play.world()), 2);
    EXPECT_THAT(play.take_errors(), IsEmpty());
}

TEST(Extensions, ANodeIsANodeALuaFunctionAndACall) {
    ProjectPlay project(
        R"({"id": "Rock", "type": "sprite"}, {"id": "graph", "parent": "Rock", "asset": "a.behavior.json"},
                           {"id": "script", "asset": "a.lua"})",
        {{"a.lua", "function on_start() print(weather.chill(), weather.chill(9, 'F'))\nweather.chill(-300) end"},
         {"a.behavior.json", R"({"nodes": [{"id": "go", "type": "on_start", "next": {"then": "weigh"}},
                             {"id": "weigh", "type": "weather-weigh", "next": {"then": "say"}},
                             {"id": "chill", "type": "weather-chill", "in": {"degrees": 7}},
                             {"id": "say", "type": "log", "in": {"message": {"from": "chill.text"}}}]})"}});
    Play play(project.game);
    EXPECT_EQ(log_of(play), "2C 15C\t4F");
    EXPECT_TRUE(play.world().has<Mass>(play.world().find("Rock")));
    EXPECT_EQ(play.world().call("weather-chill", {{"degrees", 5}})[0].text(), "0C");
    EXPECT_THAT(play.take_errors(), ElementsAre(testing::AllOf(HasSubstr("a.lua:2: "), HasSubstr("too cold"))));
}

TEST(Extensions, AModifierTakesItsPlaceInAStack) {
    ProjectPlay project(R"({"id": "dust", "asset": "a.particles.json"})",
                        {{"a.particles.json", R"({"props": {"rate": 0, "burst": 1, "speed": 0}, "modifiers": [
                             {"id": "force", "type": "force", "x": 60, "y": 0}, {"id": "gust", "type": "weather-gust", "gain": 10}]})"}});
    Play play(project.game);
    blown_speeds.clear();
    play.tick(2);
    EXPECT_THAT(blown_speeds, ElementsAre(11, 22));
    EXPECT_THAT(play.take_errors(), IsEmpty());
}

TEST(Extensions, WhatIsWrongIsListedAndNothingIsInstalled) {
    Play play{Game()};
    Extension bad("math");
    bad.add_type<Fan>("Big fan", "", {{"x", &Fan::power}, {"width", &Fan::is_on}, {"count", &Fan::unseen}});
    bad.add_node({.name = "idle", .inputs = {{"a", Value()}}});
    bad.add_modifier({.name = "tint", .settings = {{"shade", "red"}}});
    const std::vector<std::string> faults = bad.install();
    for (const char* fault : {"already started", R"("math" is taken)", R"("Big fan" cannot be a name)",
                              "Fan already stands for a type", "that every object uses", "a property of another kind",
                              "must be a double", "needs a default", "nothing to run", "must be a number"}) {
        EXPECT_THAT(faults, Contains(HasSubstr(fault)));
    }
    play.world().call("math-idle");
    EXPECT_THAT(play.take_errors(), ElementsAre(HasSubstr("there is no node")));
}

} // namespace
} // namespace pinwheel::v1
