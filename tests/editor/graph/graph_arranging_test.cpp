#include "editor/graph/graph_tab_rig.h"
#include "editor/ui/theme.h"

#include <cmath>

namespace pinwheel {
namespace {

using testing::HasSubstr;

class GraphTools : public testing::Test, public GraphTabRig {
protected:
    GraphTools()
        : GraphTabRig({{"b.behavior.json", behavior_file("")},
                       {"a.behavior.json",
                        behavior_file(R"({"id": "tick", "type": "on_update", "pos": [0, 0], "next": {"then": "move"}},
                           {"id": "v", "type": "variables", "pos": [5, 101], "get": ["speed"]},
                           {"id": "move", "type": "move", "pos": [290, 5], "in": {"dx": {"from": "v.speed"}, "dy": {"from": "v.speed"}}})",
                                      R"({"id": "speed", "kind": "number", "value": 3})")}}) {}
};

TEST_F(GraphTools, HiddenLinksShareAMarkThatSelectsTheirEndsAndShowsThemAgain) {
    choose_at("Graph/v/out/speed", "Menu/Hide 2 links");
    EXPECT_TRUE(shows("move/in/dx/hidden") && shows("move/in/dy/hidden"));
    EXPECT_THAT(stated("move", "in"), HasSubstr("v.speed"));
    click("v/out/speed/hidden");
    EXPECT_EQ(selected(), "move");
    choose_at("Graph/move/in/dx/hidden", "Menu/Disconnect");
    EXPECT_EQ(stated("move", "hidden"), R"(["in.dy"])");
    choose_at("Graph/v/out/speed/hidden", "Menu/Show link");
    EXPECT_FALSE(shows("move/in/dy/hidden"));
    expect_steps(3);
}

TEST_F(GraphTools, ACollapsedNodeKeepsItsLinksAndTakesNoNewOnes) {
    click("move/handle");
    EXPECT_EQ(selected(), "");
    EXPECT_FALSE(shows("move/in/dx"));
    drag("tick/out/dt", "Graph/move");
    select({"move", "v"});
    choose_at("Graph/v", "Menu/Collapse");
    choose_at("Graph/v", "Menu/Expand");
    EXPECT_TRUE(shows("move/in/dx") && shows("v/out/speed"));
    expect_steps(3);
}

TEST_F(GraphTools, SnapPutsEachDraggedNodeOnTheGridAndMovesNoOther) {
    click("Tabs/Snap");
    select({"move", "v"});
    drag(center("Graph/v"), center("Graph/v") + Vec2{0, 20});
    EXPECT_EQ(stated("v", "pos") + stated("move", "pos"), "[0, 120][288, 24]");
    expect_steps(1);
}

TEST_F(GraphTools, AGroupCarriesItsNodesAndIsResizedByItsCorner) {
    select({"v"});
    press("KeyG", {.control = true});
    fill("Inspector/Width", "180");
    drag(center("Graph/comment"), center("Graph/comment") + Vec2{0, 30});
    EXPECT_EQ(stated("v", "pos") + stated("tick", "pos"), "[5, 131][0, 0]");
    drag(center("comment/handle"), center("comment/handle") + Vec2{20, 0});
    EXPECT_EQ(stated("comment", "width"), "200");
    click("Graph/comment");
    press("Delete");
    EXPECT_TRUE(shows("Graph/v"));
    expect_steps(5);
}

TEST_F(GraphTools, CopiedNodesAreTextThatBringsItsLinksAndVariablesAlong) {
    select({"move", "v"});
    press("KeyC", {.control = true});
    EXPECT_THAT(ImGui::GetClipboardText(), HasSubstr(R"({"id": "v", "type": "variables", "get": ["speed"]})"));
    press("KeyV", {.control = true});
    EXPECT_EQ(selected(), "v2 move2");
    EXPECT_THAT(stated("move2", "in"), HasSubstr("v2.speed"));
    open("b.behavior.json");
    press("KeyV", {.control = true});
    EXPECT_THAT(document("b.behavior.json"), HasSubstr(R"({"id": "speed", "kind": "number", "value": 3})"));
    EXPECT_EQ(session().problems(), Problems());

    ImGui::SetClipboardText("Dear diary");
    press("KeyV", {.control = true});
    EXPECT_THAT(console_text(), HasSubstr("holds no nodes"));
    expect_steps(2);
}

TEST_F(GraphTools, FindGoesToANodeThatIsOutOfSight) {
    drag(empty_place(), empty_place() + Vec2{600, 380}, PointerButton::middle);
    ASSERT_FALSE(shows("Graph/v"));
    press("KeyF", {.control = true});
    pick("speed");
    EXPECT_EQ(selected(), "v");
    EXPECT_TRUE(shows("Graph/v"));
}

TEST_F(GraphTools, TidyingLinesTheFlowUpAndKeepsAGroupAroundItsNodes) {
    select({"v"});
    press("KeyG", {.control = true});
    click("Tabs/Tidy up");
    press("KeyF");
    EXPECT_EQ(center("tick/exit/then").y, center("move/entry").y);
    EXPECT_TRUE((Rect{rect("Graph/comment").min, rect("comment/handle").max}).contains(center("Graph/v")));
    expect_steps(2);
}

TEST_F(GraphTools, AGenericNodeTakesTheKindOfWhatIsLinkedToIt) {
    click(empty_place(), PointerButton::right);
    pick("Colour");
    drag(center("color/out/value"), empty_place() + Vec2{260, 30});
    pick("Fill");
    EXPECT_EQ(stated("fill", "kind") + stated("fill", "in"), R"("color"{"item": {"from": "color.value"}})");
    EXPECT_EQ(session().problems(), Problems());
}

TEST_F(GraphTools, TextIsRasterisedAtTheSizeThatItHasAtEveryZoom) {
    for (const double notches : {3.0, -5.0}) {
        const double before = rect("Graph/tick").size().y;
        move_to(center("Graph/tick"));
        send(WheelEvent{center("Graph/tick"), {0, notches}});
        run_frames(12);
        const double zoom = rect("Graph/tick").size().y / card_metrics::header_height;
        EXPECT_NE(rect("Graph/tick").size().y, before);
        EXPECT_EQ(graph_font(false)->FontSize, std::floor(card_metrics::text_size * zoom));
    }
    EXPECT_FALSE(editor().wants_frame());
}

} // namespace
} // namespace pinwheel
