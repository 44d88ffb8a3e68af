#include "editor/graph/diagram/graph_view.h"
#include "editor/graph/diagram/wiring.h"
#include "editor/graph/graph_files.h"
#include "editor/graph/palette.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

namespace pinwheel {
namespace {

using enum PortRole;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

Diagram diagram_of(const std::string& file) {
    return EditedProject({{mover_path, file}}).diagram();
}

/// Steps and values with links at random. With `tangled` the links also run backwards, and form cycles.
std::string random_graph(unsigned seed, bool tangled) {
    constexpr unsigned count = 14;
    std::mt19937 random(seed);
    const auto after = [&](unsigned i) { return tangled ? random() % count : i + 1 + random() % 5; };
    std::string nodes;
    for (unsigned i = 0; i < count; ++i) {
        const std::array picks = {after(i), after(i), random() % count, after(i), after(i)};
        nodes += fmt::format(R"({{"id": "s{0}", "type": "repeat", "next": {{"body": "s{1}", "done": "s{2}"}},
                                  "in": {{"count": {{"from": "v{3}.result"}}}}}},
                                {{"id": "v{0}", "type": "add",
                                  "in": {{"a": {{"from": "v{4}.result"}}, "b": {{"from": "v{5}.result"}}}}}},)",
                             i, picks[0], picks[1], picks[2], picks[3], picks[4]);
    }
    return behavior_file(nodes);
}

TEST(AutoLayout, NoTwoCardsOverlapHoweverTangledTheGraph) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        const Diagram diagram = diagram_of(random_graph(seed, seed % 2 == 1));
        for (const Card& card : diagram.cards) {
            ASSERT_EQ(diagram.ids_touching(card.box), std::vector{card.id}) << "seed " << seed;
        }
    }
}

TEST(AutoLayout, ValuesLieLeftOfWhatReadsThem) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        const Diagram diagram = diagram_of(random_graph(seed, false));
        for (const Wire& wire : diagram.wires) {
            if (diagram.pin(wire.from).port.role == output) {
                ASSERT_LT(diagram.position(wire.from).x, diagram.position(wire.to).x) << "seed " << seed;
            }
        }
    }
}

TEST(AutoLayout, AFlowRunsLevelWithItsValuesBelowInTheOrderOfTheInputs) {
    const Diagram diagram = diagram_of(mover_file());
    const auto box = [&](const char* id) { return diagram.find(id)->box; };
    EXPECT_EQ(box("tick").min.y, box("move").min.y);
    EXPECT_LT(box("tick").max.x, box("move").min.x);
    EXPECT_LT(box("move").min.y, box("keys").min.y);
    EXPECT_LT(box("keys").max.y, box("vars").min.y);
}

TEST(AutoLayout, ASecondExitAndASecondEventEachStartLowerDown) {
    const Diagram diagram = diagram_of(behavior_file(R"(
        {"id": "start", "type": "on_start", "next": {"then": "if"}},
        {"id": "if", "type": "branch", "next": {"false": "no", "true": "yes"}},
        {"id": "no", "type": "log"}, {"id": "yes", "type": "log"}, {"id": "tick", "type": "on_update"})"));
    const auto box = [&](const char* id) { return diagram.find(id)->box; };
    EXPECT_LT(box("yes").max.y, box("no").min.y);
    EXPECT_LT(box("no").max.y, box("tick").min.y);
    EXPECT_EQ(box("tick").min.x, box("start").min.x);
}

TEST(AutoLayout, NodesWithoutAPositionGoBelowThoseThatHaveOne) {
    const Diagram diagram =
        diagram_of(behavior_file(R"({"id": "new", "type": "log"}, {"id": "old", "type": "move", "pos": [30, 40]})"));
    EXPECT_EQ(diagram.find("old")->box.min, (Vec2{30, 40}));
    EXPECT_GT(diagram.find("new")->box.min.y, diagram.find("old")->box.max.y);
}

TEST(Cards, EveryTypeOfNodeKeepsItsValuesInsideAndItsPinsApart) {
    for (const Function& function : functions()) {
        const Diagram diagram = diagram_of(behavior_file(fmt::format(R"({{"id": "n", "type": "{}"}})", function.name)));
        const Card& card = diagram.cards[0];
        for (const InlineValue& value : card.values) {
            EXPECT_EQ(joined(card.box, card.box_of(value)), card.box) << function.name;
            EXPECT_EQ(diagram.hit(card.box_of(value).center(), 10).value, &value) << function.name;
        }
        for (const Pin& pin : card.pins) {
            EXPECT_EQ(diagram.hit(card.position_of(pin), 10).pin, &pin) << function.name;
        }
    }
}

TEST(Cards, AnUnlinkedObjectInputSaysOwner) {
    EXPECT_THAT(diagram_of(mover_file()).find("move")->values,
                Contains(testing::Field(&InlineValue::lines, ElementsAre("Owner"))));
}

TEST(Cards, ALongFormulaIsBrokenIntoLines) {
    const Diagram diagram = diagram_of(
        behavior_file(R"({"id": "n", "type": "expression", "formula": "steering and grace > 0 and wish > 0"})"));
    EXPECT_THAT(diagram.cards[0].values[0].lines, ElementsAre("steering and grace > 0", "and wish > 0"));
}

TEST(Cards, TheLinksOfAnUnknownNodeStayInSight) {
    const Diagram diagram = diagram_of(behavior_file(R"({"id": "tick", "type": "on_update", "next": {"then": "odd"}},
        {"id": "odd", "type": "mvoe", "in": {"dt": {"from": "tick.dt"}}})"));
    EXPECT_EQ(diagram.wires.size(), 2U);
    EXPECT_TRUE(diagram.find(Port{"odd", input, "dt"})->stray);
}

TEST(Landing, ABodyTakesAWireAtItsFirstFreePortThatFits) {
    const Diagram diagram = diagram_of(mover_file());
    const Vec2 body = diagram.find("move")->box.center();
    EXPECT_EQ(find_landing(diagram, {"keys", output, "y"}, body, 10).port, (Port{"move", input, "dy"}));
    EXPECT_EQ(find_landing(diagram, {"tick", exit, "then"}, body, 10).port, (Port{"move", entry}));
}

TEST(Landing, EmptySpaceIsToldApartFromANodeThatRefuses) {
    const Diagram diagram = diagram_of(mover_file());
    const Port held{"tick", exit, "then"};
    const Landing refused = find_landing(diagram, held, diagram.find("keys")->box.center(), 10);
    const Landing empty = find_landing(diagram, held, {-500, -500}, 10);
    EXPECT_EQ(refused.objection, "Axis input has no port for this wire.");
    EXPECT_FALSE(refused.port || empty.port || !empty.objection.empty());
}

TEST(GraphViews, ZoomingKeepsThePointUnderThePointer) {
    GraphView view{.center = {40, 30}, .screen = {{200, 50}, {1000, 650}}, .display_scale = 1.5};
    const Vec2 before = view.to_graph({300, 500});
    view.zoom_about({300, 500}, 1.7);
    EXPECT_EQ(view.zoom, 1.7);
    EXPECT_NEAR(view.to_screen(before).x, 300, 1e-9);
    EXPECT_NEAR(view.to_screen(before).y, 500, 1e-9);
}

std::vector<std::string> titles_for(std::string_view query, const std::optional<Port>& held = {}) {
    const EditedProject edited({{mover_path, mover_file()}});
    const Diagram diagram = edited.diagram();
    const auto entries = palette_entries(edited.project(), edited.mover(), held ? diagram.find(held->node) : nullptr,
                                         held ? diagram.find(*held) : nullptr);
    std::vector<std::string> titles;
    for (const PaletteEntry& entry : search_palette(entries, query)) {
        titles.push_back(entry.title);
    }
    return titles;
}

TEST(Palette, EveryNodeComesFirstForItsOwnTitle) {
    const EditedProject edited({{mover_path, mover_file()}, {"m.statemachine.json", machine_file("")}});
    for (const Function& function : functions()) {
        const Asset& graph =
            function.home == TypeId::statemachine ? *edited.project().find("m.statemachine.json") : edited.mover();
        EXPECT_EQ(search_palette(palette_entries(edited.project(), graph), function.title).at(0).title, function.title);
    }
}

TEST(Palette, NodesAreFoundByPartsOfWordsByTypeAndByHelp) {
    EXPECT_EQ(titles_for("UPD").at(0), "On update");
    EXPECT_EQ(titles_for("set sp").at(0), "Set speed");
    EXPECT_THAT(titles_for("find"), testing::Contains("Object by name"));
    EXPECT_EQ(titles_for("arrow keys").at(0), "Axis input");
    EXPECT_THAT(titles_for("zebra"), testing::IsEmpty());
}

TEST(Palette, NodesAreFoundByTheNamesThatTheyHaveElsewhere) {
    for (const auto& [query, title] : std::to_array<std::pair<const char*, const char*>>({
             {"if", "Branch"},
             {"Print", "Log"},
             {"delay", "Wait"},
             {"create", "Spawn"},
             {"delete", "Destroy"},
             {"<", "Compare"},
             {"less than", "Compare"},
             {"*", "Multiply"},
             {"lerp", "Mix"},
             {"loop", "Repeat"},
             {"get score", "Game state"},
             {"game over", "Lose game"},
             {"collide", "On collision enter"},
         })) {
        EXPECT_EQ(titles_for(query).at(0), title);
    }
}

TEST(Palette, ALooseWireIsOfferedOnlyWhatItCanReach) {
    const std::vector<std::string> steps = titles_for("", Port{"tick", exit, "then"});
    EXPECT_THAT(steps, testing::IsSupersetOf({"Move", "Set speed", "Set x"}));
    EXPECT_THAT(steps, Not(Contains(testing::AnyOf("Add", "Get speed", "On start"))));
    const std::vector<std::string> objects = titles_for("", Port{"move", input, "object"});
    EXPECT_THAT(objects, Contains("Owner"));
    EXPECT_THAT(objects, Not(Contains("Number")));
}

} // namespace
} // namespace pinwheel
