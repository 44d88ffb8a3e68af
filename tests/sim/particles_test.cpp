#include "model/stack.h"
#include "sim/particles/particles.h"
#include "stage.h"

#include <gmock/gmock.h>

#include <functional>
#include <numbers>

namespace pinwheel {
namespace {

using testing::AllOf;
using testing::Each;
using testing::FloatNear;
using testing::Ge;
using testing::Le;

/// The emitter `it`, with no chance in anything unless `props` put it there.
struct Emitting {
    Stage stage;
    World& world = stage.world;
    ParticleSystem system;

    explicit Emitting(const std::string& props, const std::string& modifiers = "", const std::string& objects = "")
        : stage(R"({"id": "it", "asset": "a.particles.json", "props": {)" + props + "}}," + objects,
                {{"a.particles.json",
                  R"({"props": {"rate": 0, "burst": 1, "lifetime": 2, "lifetime_spread": 0, "speed": 0,
                    "speed_spread": 0, "direction": 0, "spread": 0, "size": 10, "size_spread": 0}, "modifiers": [)" +
                      modifiers + "]}"},
                 {"child.particles.json", R"({"props": {"lifetime": 100, "speed": 0}})"}}) {
        system.reload(world);
    }

    const Swarm::Columns& after(int ticks) {
        for (; ticks > 0; --ticks) {
            system.advance(world);
            advance_trails(world);
            remove_doomed(world);
        }
        static const Swarm::Columns none;
        return world.swarms.empty() ? none : world.swarms[0].columns;
    }
    std::size_t living_after(int ticks) {
        after(ticks);
        return world.swarms.empty() ? 0 : world.swarms[0].all_living();
    }
};

std::string step(const std::string& type, const std::string& members = "") {
    return R"({"id": ")" + type + R"(", "type": ")" + type + "\", " + members + "},";
}

std::vector<Vec2> births(const std::string& props) {
    Emitting emitting(R"("burst": 2000, "width": 40, "height": 20, "radius": 30, )" + props);
    const Swarm::Columns& all = emitting.after(1);
    std::vector<Vec2> places;
    for (std::size_t row = 0; row < all.rows(); ++row) {
        places.push_back({all.x[row], all.y[row]});
    }
    EXPECT_EQ(places.size(), 2000);
    return places;
}

double share(const std::vector<Vec2>& places, const std::function<bool(Vec2)>& holds) {
    return static_cast<double>(std::ranges::count_if(places, holds)) / static_cast<double>(places.size());
}

TEST(Particles, ARateIsKeptExactlyHoweverItFallsOnTicks) {
    for (const int rate : {1, 7, 45, 1000}) {
        EXPECT_EQ(Emitting(R"("burst": 0, "lifetime": 9, "rate": )" + std::to_string(rate)).living_after(120),
                  2 * rate);
    }
    EXPECT_EQ(Emitting(R"("burst": 5, "rate": 60, "duration": 0.5)").living_after(60), 35);
    EXPECT_EQ(Emitting(R"("rate": 600, "max_particles": 25)").living_after(60), 25);
}

TEST(Particles, EachLivesItsTimeAndAnEmitterThatIsDoneCanGo) {
    Emitting emitting(R"("burst": 3, "lifetime": 0.5, "remove_when_done": true)");
    EXPECT_EQ(emitting.living_after(29), 3);
    EXPECT_TRUE(emitting.stage["it"]);
    EXPECT_EQ(emitting.living_after(1), 0);
    EXPECT_FALSE(emitting.stage["it"]);
}

TEST(Particles, TheyOutliveTheirEmitterAndLeaveNoGapsBehindIt) {
    Emitting emitting(R"("burst": 0, "rate": 240)");
    emitting.after(1);
    emitting.stage.set("it", "x", to_slot(40.0));
    EXPECT_THAT(emitting.after(1).x, testing::ElementsAre(0, 0, 0, 0, 10, 20, 30, 40));
    destroy(emitting.world, emitting.stage["it"]);
    remove_doomed(emitting.world);
    EXPECT_EQ(emitting.living_after(100), 8);
    emitting.after(30);
    EXPECT_TRUE(emitting.world.swarms.empty());
}

TEST(Particles, EachShapeIsFilledEvenlyAndNothingLiesOutside) {
    const auto expect = [](const std::string& props, const std::function<bool(Vec2)>& all,
                           const std::function<bool(Vec2)>& some, double part) {
        const std::vector<Vec2> places = births(props);
        EXPECT_EQ(share(places, all), 1) << props;
        EXPECT_NEAR(share(places, some), part, 0.04) << props;
    };
    expect(
        R"("shape": "rectangle")", [](Vec2 p) { return std::abs(p.x) <= 20 && std::abs(p.y) <= 10; },
        [](Vec2 p) { return p.x > 10 && p.y > 0; }, 0.125);
    expect(
        R"("shape": "circle")", [](Vec2 p) { return length(p) <= 30.001; }, [](Vec2 p) { return length(p) < 15; },
        0.25);
    expect(
        R"("shape": "ring")", [](Vec2 p) { return std::abs(length(p) - 28) <= 2.001; },
        [](Vec2 p) { return p.x > 0 && p.y > 0; }, 0.25);
    expect(
        R"("shape": "line")", [](Vec2 p) { return p.y == 0 && std::abs(p.x) <= 20; }, [](Vec2 p) { return p.x > 10; },
        0.25);
    expect(
        R"("shape": "cone", "spread": 90)", [](Vec2 p) { return std::abs(p.y) <= p.x + 0.001 && length(p) <= 30.001; },
        [](Vec2 p) { return length(p) < 15; }, 0.25);
    expect(
        R"("shape": "polygon", "points": "0,0 20,0 20,10 10,10 10,20 0,20")",
        [](Vec2 p) { return p.x >= 0 && p.y >= 0 && (p.x <= 10 || p.y <= 10); }, [](Vec2 p) { return p.y > 10; },
        1.0 / 3);
    // This Bézier curve is the parabola y = x (30 - x) / 10.
    expect(
        R"("shape": "path", "points": "0,0 10,30 20,30 30,0")",
        [](Vec2 p) { return std::abs(p.y - 0.1 * p.x * (30 - p.x)) < 0.2; }, [](Vec2 p) { return p.x < 15; }, 0.5);
    expect(
        R"("shape": "spline", "points": "0,0 10,10 40,40")", [](Vec2 p) { return std::abs(p.x - p.y) < 0.001; },
        [](Vec2 p) { return p.x < 10; }, 0.25);
}

TEST(Modifiers, FadeScaleGradientAndCurveFollowTheAge) {
    const auto at_a_quarter = [](const std::string& modifiers) { return Emitting("", modifiers).after(30); };
    EXPECT_NEAR(at_a_quarter(step("fade")).color[0].a, 191, 3);
    EXPECT_NEAR(at_a_quarter(step("fade", R"("mode": "in")")).color[0].a, 64, 3);
    EXPECT_NEAR(at_a_quarter(step("scale", R"("from": 2, "to": 4)")).size[0], 25, 0.2);
    EXPECT_NEAR(at_a_quarter(step("gradient", R"("colors": "#ff0000 #0000ff #00ff00")")).color[0].b, 128, 5);
    EXPECT_NEAR(at_a_quarter(step("curve", R"("keys": "0:0 0.25:3 1:3")") + step("scale")).size[0], 22.5, 0.4);
}

TEST(Modifiers, ForcesDoWhatTheirUnitsSay) {
    const auto second_of = [](const std::string& modifiers) {
        return Emitting(R"("speed": 100)", modifiers).after(60);
    };
    EXPECT_NEAR(second_of("").x[0], 100, 0.01);
    EXPECT_NEAR(second_of(step("force")).velocity_y[0], 300, 0.01);
    EXPECT_NEAR(second_of(step("drag", R"("x": 1)")).velocity_x[0], 100 / std::numbers::e, 0.01);
    EXPECT_NEAR(second_of(step("wind", R"("x": -20, "grip": 20)")).velocity_x[0], -20, 0.01);
    EXPECT_NEAR(second_of(step("attraction", R"("x": -1000, "strength": 30)")).velocity_x[0], 70, 0.01);
    EXPECT_NEAR(second_of(step("curve", R"("of": "speed", "keys": "0.5 0.5")")).x[0], 50, 0.01);
    EXPECT_NEAR(second_of(step("rotation", R"("speed": 45, "spread": 0)")).angle[0], 45, 0.01);
    EXPECT_NEAR(second_of(step("force", R"("y": 100)") + step("rotation", R"("face_motion": true)")).angle[0], 45,
                0.01);
    const Swarm::Columns round = Emitting("", step("orbit", R"("x": -50)")).after(60);
    EXPECT_NEAR(round.x[0], -50, 0.01);
    EXPECT_NEAR(round.y[0], 50, 0.01);
}

TEST(Modifiers, TheirOrderCounts) {
    const std::string stop = step("drag", R"("y": 1000)");
    EXPECT_NEAR(Emitting("", step("force") + stop).after(9).velocity_y[0], 0, 0.001);
    EXPECT_NEAR(Emitting("", stop + step("force")).after(9).velocity_y[0], 5, 0.001);
}

TEST(Modifiers, TurbulenceDiffersFromPlaceToPlaceWithinItsStrength) {
    const std::vector<float> speeds =
        Emitting(R"("burst": 500, "shape": "line", "width": 5000)", step("turbulence", R"("strength": 60)"))
            .after(1)
            .velocity_y;
    EXPECT_THAT(speeds, Each(AllOf(Ge(-1), Le(1))));
    EXPECT_GT(std::ranges::max(speeds) - std::ranges::min(speeds), 1);
}

TEST(Modifiers, SolidsBounceOrKillEvenWhatIsFast) {
    const std::string wall =
        R"({"id": "wall", "type": "collider", "pos": [100, 0], "props": {"width": 2, "height": 900}})";
    const Swarm::Columns bounced =
        Emitting(R"("burst": 50, "speed": 3000, "spread": 40)", step("collision"), wall).after(10);
    EXPECT_THAT(bounced.x, Each(Le(99)));
    EXPECT_THAT(bounced.velocity_x, Each(FloatNear(-1450, 51)));
    EXPECT_EQ(Emitting(R"("speed": 3000)", step("collision", R"("dies": true)"), wall).living_after(3), 0);
}

TEST(Modifiers, ChildrenComeAsAParticleDiesOrNowAndThenAndNotWithoutEnd) {
    const std::string child = R"("particles": "child.particles.json", "count": 4)";
    Emitting dying(R"("speed": 30)", step("spawn", child));
    EXPECT_EQ(dying.living_after(119), 1);
    EXPECT_EQ(dying.living_after(20), 4);
    EXPECT_THAT(dying.world.swarms[0].broods[0].columns.x, Each(FloatNear(60, 0.01F)));
    EXPECT_EQ(Emitting("", step("spawn", child + R"(, "every": 0.5)")).living_after(100), 13);
    EXPECT_EQ(Emitting("", step("spawn", R"("particles": "a.particles.json")")).living_after(400), 0);
}

TEST(Modifiers, ATailReachesBackItsSeconds) {
    const Swarm::Columns all = Emitting(R"("speed": 100)", step("trail", R"("seconds": 0.5)")).after(100);
    EXPECT_NEAR(all.x[0] - all.past[all.past.size() - 2][0], 50, 9);
}

TEST(Particles, EveryPresetGivesSomeOffAndTheSameOnesEachTime) {
    const Type& type = type_info(TypeId::particles);
    for (const Preset& preset : type.presets) {
        const auto places = [&] {
            Stage stage(R"({"id": "it", "asset": "p.particles.json"})",
                        {{"p.particles.json", std::string(preset.document)}});
            Problems problems;
            check_steps(stage.project, *stage.project.find("p.particles.json"), problems);
            EXPECT_THAT(described(problems), testing::IsEmpty());
            ParticleSystem system;
            system.reload(stage.world);
            for (int tick = 0; tick < 20; ++tick) {
                system.advance(stage.world);
            }
            return stage.world.swarms.at(0).columns.x;
        };
        EXPECT_GT(places().size(), 3) << preset.name;
        EXPECT_EQ(places(), places()) << preset.name;
    }
}

TEST(Trails, ARibbonFollowsItsObjectAndFadesWhenThatIsGone) {
    Emitting emitting("", "", R"({"id": "tail", "parent": "it", "type": "trail", "props": {"lifetime": 0.05}})");
    for (int tick = 0; tick < 9; ++tick) {
        emitting.stage.set("it", "x", to_slot(10.0 * tick));
        emitting.after(1);
    }
    const std::vector<Ribbon::Point>& points = emitting.world.ribbons.at(0).points;
    EXPECT_EQ(points.front().at.x, 50);
    EXPECT_EQ(points.back().at.x, 80);
    destroy(emitting.world, emitting.stage["it"]);
    emitting.after(2);
    EXPECT_EQ(emitting.world.ribbons.size(), 1);
    emitting.after(3);
    EXPECT_TRUE(emitting.world.ribbons.empty());
}

} // namespace
} // namespace pinwheel
