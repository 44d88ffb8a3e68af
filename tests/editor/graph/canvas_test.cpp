#include "editor/editor_rig.h"
#include "editor/graph/behavior_tab.h"
#include "editor/graph/graph_files.h"
#include "editor/graph/node_inspector.h"
#include "editor/graph/variable_rows.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

constexpr PointerButton right = PointerButton::right;

/// The tab, with the parts of the inspector that belong to graphs beside it.
class GraphRig : public PanelRig {
public:
    explicit GraphRig(const Files& files = {{mover_path, mover_file()}}, double scale = 1)
        : PanelRig(files, [tab = std::make_shared<BehaviorTab>()](Session& session) { draw(*tab, session); }, scale) {}

    const Json& node(std::string_view id) { return node_in(session().project(), id, session().opened_graph()->path); }
    std::string_view source(std::string_view id, std::string_view input) {
        return node(id)["in"][input]["from"].text();
    }
    const std::vector<std::string>& selected() { return session().selection().ids; }
    Vec2 empty_place() const { return rect("Canvas").min + Vec2{20, 20}; }

    /// Returns how many steps there were.
    int undo_all() {
        int steps = 0;
        for (run_frames(); session().history().can_undo(); run_frames(1)) {
            session().undo();
            ++steps;
        }
        return steps;
    }

    void pick(std::string_view query) {
        type(query);
        press("Enter");
    }

private:
    static void draw(BehaviorTab& tab, Session& session) {
        ImGui::BeginChild("tab", {-px(300), 0});
        tab.draw(session);
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::BeginChild("inspector");
        if (const WidgetScope scope("Inspector"); session.selection().of == Selection::Of::nodes) {
            draw_node_inspector(session);
        } else if (session.opened_graph() != nullptr) {
            draw_variable_declarations(session, *session.opened_graph());
        }
        ImGui::EndChild();
    }
};

class Canvas : public testing::Test, public GraphRig {};

TEST(EmptyProject, AGraphIsBuiltFromNothingWithThePointerAndThePalette) {
    GraphRig rig(Files{});
    rig.click("New behavior");
    ASSERT_TRUE(rig.shows("Start with an event"));
    rig.click(rig.empty_place() + Vec2{60, 100}, right);
    rig.click("Palette/On update");
    rig.drag(rig.center("on_update/exit/then"), rig.center("Canvas"));
    rig.pick("move");
    rig.drag(rig.center("move/in/dx"), rig.center("Canvas") + Vec2{-200, 150});
    rig.pick("axis in");
    EXPECT_EQ(rig.node("on_update")["next"]["then"].text(), "move");
    EXPECT_EQ(rig.source("move", "dx"), "axis_input.x");
    EXPECT_TRUE(rig.shows("3 nodes · 2 links"));
    EXPECT_EQ(rig.undo_all(), 4);
}

TEST(DisplayScales, AWireLandsOnWhatIsDrawnThere) {
    for (const double scale : {1.5, 2.0}) {
        GraphRig rig({{mover_path, mover_file()}}, scale);
        rig.drag("keys/out/y", "move/in/dt");
        EXPECT_EQ(rig.source("move", "dt"), "keys.y");
    }
}

TEST_F(Canvas, AWireCanBeDraggedFromEitherEndOrOntoABody) {
    drag("move/in/dt", "tick/out/dt");
    drag("keys/out/y", "Graph/move");
    EXPECT_EQ(source("move", "dt"), "tick.dt");
    EXPECT_EQ(source("move", "dy"), "keys.y");
}

TEST_F(Canvas, ADraggedWireShowsWhereItLandsOrWhyItCannot) {
    move_to(center("keys/out/y"));
    set_button(true);
    move_to(center("Graph/move"));
    EXPECT_LT(std::abs(center("Landing").y - center("move/in/dy").y), 1);
    move_to(center("move/in/object"));
    EXPECT_FALSE(shows("Landing"));
    EXPECT_TRUE(shows(R"("object" takes a value of the kind Object, not Number.)"));
    set_button(false);
    EXPECT_EQ(undo_all(), 0);
}

TEST_F(Canvas, EscapeDropsADragAndClosesThePalette) {
    move_to(center("Graph/move"));
    set_button(true);
    move_to(empty_place());
    press("Escape");
    set_button(false);
    click(empty_place(), right);
    press("Escape");
    EXPECT_FALSE(shows("Palette/Search"));
    EXPECT_EQ(undo_all(), 0);
}

TEST_F(Canvas, ArrowsChooseAmongWhatTheSearchFinds) {
    click("Add node");
    type("on key");
    press("ArrowDown");
    press("Enter");
    EXPECT_THAT(selected(), ElementsAre("on_key_held"));
    EXPECT_TRUE(shows("Graph/on_key_held"));
}

TEST_F(Canvas, ABandSelectsWhatItTouchesAndControlTogglesOne) {
    drag(rect("Graph/vars").min + Vec2{-60, 90}, center("Graph/keys"));
    EXPECT_THAT(selected(), UnorderedElementsAre("keys", "vars"));
    hold({.control = true});
    click("Graph/keys");
    click("Graph/move");
    hold({});
    EXPECT_THAT(selected(), ElementsAre("vars", "move"));
    click(empty_place());
    EXPECT_THAT(selected(), ElementsAre());
}

TEST_F(Canvas, ASelectionMovesTogetherAsOneStep) {
    const Vec2 tick = center("Graph/tick");
    const Vec2 keys = center("Graph/keys");
    const Vec2 move = center("Graph/move");
    session().select({Selection::Of::nodes, mover_path, {"tick", "keys"}});
    drag(tick, tick + Vec2{-50, -30});
    EXPECT_EQ(center("Graph/keys"), (keys + Vec2{-50, -30}));
    EXPECT_EQ(center("Graph/move"), move);
    EXPECT_EQ(undo_all(), 1);
}

TEST_F(Canvas, EachWayOfPanningMovesTheViewAndEditsNothing) {
    const Vec2 before = center("Graph/move");
    const auto pan = [&](PointerButton button) { drag(empty_place(), empty_place() + Vec2{20, 10}, button); };
    pan(PointerButton::middle);
    pan(right);
    hold({.shift = true});
    pan(PointerButton::left);
    hold({});
    set_key("Space", true);
    pan(PointerButton::left);
    EXPECT_EQ(center("Graph/move"), (before + Vec2{80, 40}));
    EXPECT_FALSE(shows("Palette/Search"));
    EXPECT_EQ(undo_all(), 0);
}

TEST_F(Canvas, TheWheelZoomsAndFitComesBack) {
    const Rect before = rect("Graph/move");
    send(WheelEvent{before.min, {0, 3}});
    EXPECT_GT(rect("Graph/move").size().x, before.size().x * 1.4);
    click("Fit");
    EXPECT_EQ(rect("Graph/move"), before);
}

TEST_F(Canvas, MenusAndTheDeleteKeyCutLinksAndRemoveNodes) {
    click("keys/out/x", right);
    click("Menu/Disconnect");
    EXPECT_TRUE(shows("4 nodes · 2 links"));
    click("Graph/vars", right);
    click("Menu/Delete");
    EXPECT_TRUE(shows("3 nodes · 1 link"));
    click("Graph/tick");
    press("Delete");
    EXPECT_TRUE(shows("2 nodes · 0 links"));
}

TEST_F(Canvas, ValuesAreEditedWhereTheyAreShown) {
    click("move/value/dy");
    pick("25");
    click("move/value/collide");
    click("keys/value/up");
    click("Graph/Jump");
    EXPECT_EQ(node("move")["in"]["dy"].number(), 25);
    EXPECT_TRUE(node("move")["collide"].boolean());
    EXPECT_EQ(node("keys")["up"].text(), "jump");
    EXPECT_EQ(undo_all(), 3);
}

TEST_F(Canvas, DeletingLettersInAFieldLeavesTheNode) {
    click("move/value/dy");
    press("Backspace");
    press("Delete");
    type("4");
    click(empty_place());
    EXPECT_EQ(node("move")["in"]["dy"].number(), 4);
    EXPECT_FALSE(session().in_gesture());
}

TEST_F(Canvas, AMistakeInAFormulaShowsOnItsNodeUntilItIsMended) {
    click(empty_place(), right);
    pick("expression");
    fill("Inspector/Formula", "speed *");
    EXPECT_TRUE(shows("expression/problem"));
    fill("Inspector/Formula", "speed * boost");
    fill("Inspector/Inputs/Boost", "2");
    EXPECT_TRUE(shows("expression/in/boost"));
    EXPECT_FALSE(shows("expression/problem"));
}

TEST_F(Canvas, TicksInTheInspectorAddAndRemovePorts) {
    click("Graph/vars");
    click("Inspector/speed/Set");
    click("Inspector/speed/Get");
    EXPECT_TRUE(shows("vars/entry") && shows("vars/in/speed"));
    EXPECT_FALSE(shows("vars/out/speed"));
    EXPECT_EQ(source("move", "scale"), "");
}

TEST_F(Canvas, VariablesAreDeclaredInTheInspector) {
    fill("Variables/speed/Name", "pace");
    EXPECT_EQ(source("move", "scale"), "vars.pace");
    click("Add variable");
    click("Variables/variable/Kind");
    click("Variables/variable/Text");
    fill("Variables/variable/Default", "100%s ##1");
    click("Variables/pace/Remove");
    ASSERT_EQ(session().opened_graph()->variables().size(), 1U);
    EXPECT_EQ(session().opened_graph()->variables()[0].default_value().text(), "100%s ##1");
    EXPECT_EQ(undo_all(), 5);
}

TEST_F(Canvas, ANameIsTakenAlsoWhenTheUserClicksAway) {
    click("Variables/speed/Name");
    type("pace");
    click("Graph/move");
    EXPECT_EQ(source("move", "scale"), "vars.pace");
}

TEST_F(Canvas, ABadNameIsTurnedDownOnceItIsFinished) {
    click("Variables/speed/Name");
    type("top");
    type(" speed");
    EXPECT_EQ(session().console().total(), 0U);
    press("Enter");
    EXPECT_EQ(session().console().total(), 1U);
    EXPECT_EQ(source("move", "scale"), "vars.speed");
}

TEST(LargeGraphs, OnlyWhatIsInSightIsDrawnAndAProblemsNodeIsBroughtThere) {
    std::string nodes;
    for (int i = 0; i < 2000; ++i) {
        nodes += fmt::format(R"({{"id": "n{}", "type": "move", "pos": [{}, {}], "next": {{"then": "n{}"}}}},)", i,
                             i % 50 * 190, i / 50 * 110, (i + 1) % 2000);
    }
    GraphRig rig(Files{{mover_path, behavior_file(nodes)}});
    EXPECT_TRUE(rig.shows("Graph/n0"));
    EXPECT_FALSE(rig.shows("Graph/n1999"));
    rig.session().go_to({.file = mover_path, .node = "n1999"});
    rig.run_frames();
    EXPECT_TRUE(rig.shows("Graph/n1999"));
    rig.click("Fit");
    EXPECT_TRUE(rig.shows("Graph/n0") && rig.shows("Graph/n1020"));
    EXPECT_GT(ImGui::GetDrawData()->TotalVtxCount, 1 << 16) << "too few to need 32-bit indices";
}

TEST(BrokenGraphs, NonsenseIsShownWithItsReasonsAndCanBeMended) {
    GraphRig rig(Files{{mover_path, behavior_file(R"(
        {"id": "odd ##%s", "type": "%n%s", "in": 4, "next": {"then": "log"}, "pos": "here"},
        {"id": "bare", "get": 1, "set": [{}]},
        {"id": "vars", "type": "variables", "get": ["gone"], "pos": [0, 0]},
        {"id": "log", "type": "log", "in": {"mesage": {"from": "bare.x"}}})",
                                                  R"({"id": "no name", "kind": 3})")}});
    for (const std::string id : {"odd ##%s", "bare", "vars", "log"}) {
        rig.click("Graph/" + id);
        EXPECT_TRUE(rig.shows(id + "/problem")) << id;
    }
    rig.click("log/in/mesage", right);
    rig.click("Menu/Remove");
    EXPECT_FALSE(rig.shows("log/problem"));
}

TEST(BrokenGraphs, AReasonCoversAnotherNodeOnlyWhileItsOwnIsSelected) {
    GraphRig rig(Files{{mover_path, behavior_file(R"({"id": "odd", "type": "mvoe", "pos": [0, 0]},
                                                     {"id": "log", "type": "log", "pos": [0, 44]})")}});
    EXPECT_FALSE(rig.shows("odd/problem"));
    rig.click("Graph/odd");
    EXPECT_TRUE(rig.shows("odd/problem"));
}

TEST(WholeEditor, DeletingTheLastSelectedNodeLeavesTheVariablesInSightAndTheAssetSafe) {
    EditorRig rig(Files{{mover_path, mover_file()}});
    rig.click("Tabs/Behavior");
    rig.click("Graph/keys");
    rig.press("Delete");
    rig.press("Delete");
    rig.fill("Inspector/Variables/speed/Default", "50");
    EXPECT_TRUE(rig.shows("3 nodes · 2 links"));
    EXPECT_EQ(rig.session().opened_graph()->variables()[0].default_value().number(), 50);
}

TEST(BrokenGraphs, AFileThatCannotBeReadSaysSoAndIsLeftAlone) {
    GraphRig rig(Files{{mover_path, "<<<<<<< HEAD"}});
    EXPECT_TRUE(rig.shows("File problem"));
    rig.drag(rig.empty_place(), rig.center("Canvas"));
    rig.click("Add node");
    rig.pick("move");
    EXPECT_EQ(texts_of(rig.session().project())[mover_path], "<<<<<<< HEAD");
    EXPECT_EQ(rig.undo_all(), 0);
}

void edit_at_random(GraphRig& rig, std::mt19937& random) {
    const auto anywhere = [&] {
        const Rect canvas = grown(rig.rect("Canvas"), -60);
        const auto share = [&] { return static_cast<double>(random() % 100) / 100; };
        return canvas.min + Vec2{canvas.size().x * share(), canvas.size().y * share()};
    };
    const auto any = [&](std::string_view part) {
        std::vector<Vec2> places = {anywhere()};
        for (const NamedWidget& widget : Gui::current().record().widgets) {
            if (widget.path.find(part) != std::string::npos) {
                places.push_back(widget.rect.center());
            }
        }
        return places[random() % places.size()];
    };
    constexpr std::array queries = {"move", "add", "branch", "set", "get", "expression", "sequence", "on", "join"};
    switch (random() % 9) {
    case 0: rig.click(anywhere(), right); break;
    case 1: rig.drag(any("/out/"), any("/in/")); break;
    case 2: rig.drag(any("/exit/"), any("/entry")); break;
    case 3: rig.drag(any("Graph/"), anywhere()); break;
    case 4: rig.drag(any("/in/"), anywhere()); break;
    case 5: rig.click(any("Inspector/")); break;
    case 6: rig.click(any("/value/")); break;
    case 7: rig.click(any("/in/"), right), rig.click(any("Menu/")); break;
    default: rig.click(any("Graph/")), rig.press("Delete"); break;
    }
    rig.pick(rig.shows("Palette/Search") ? queries[random() % queries.size()] : "7");
    rig.press("Escape");
}

TEST(RandomEdits, AllUndoneGiveTheSameBytes) {
    for (unsigned seed = 0; seed < 4; ++seed) {
        GraphRig rig;
        std::mt19937 random(seed);
        const Files before = texts_of(rig.session().project());
        for (int i = 0; i < 120; ++i) {
            edit_at_random(rig, random);
            for (const Card& card :
                 make_diagram(read_graph(rig.session().project(), *rig.session().opened_graph())).cards) {
                ASSERT_EQ(std::ranges::count(card.pins, true, &Pin::stray), 0) << "seed " << seed << ", " << card.id;
            }
        }
        EXPECT_GT(rig.undo_all(), 20) << "seed " << seed;
        EXPECT_EQ(texts_of(rig.session().project()), before) << "seed " << seed;
    }
}

} // namespace
} // namespace pinwheel
