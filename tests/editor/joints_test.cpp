#include "editor/editor_rig.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace pinwheel {
namespace {

class Joints : public testing::Test, public EditorRig {
protected:
    Joints()
        : EditorRig({{"main.scene.json", scene_with(R"(
        {"id": "arm", "type": "sprite", "pos": [-100, 0], "props": {"width": 100}},
        {"id": "arm_body", "parent": "arm", "type": "body"}, {"id": "shape", "parent": "arm", "type": "collider"},
        {"id": "pin", "parent": "arm", "type": "joint", "pos": [40, 0]},
        {"id": "crate", "type": "sprite", "pos": [100, 0], "props": {"width": 80, "height": 80}},
        {"id": "crate_body", "parent": "crate", "type": "body"})")}}) {
        // The pointer is on whole pixels.
        view().zoom = 1;
    }

    void choose_value(std::string_view row, std::string_view option) {
        click(scrolled_to(fmt::format("Inspector/{}", row)));
        click(fmt::format("Inspector/{}", option));
    }
};

TEST_F(Joints, TheAnchorIsDraggedInOneStep) {
    drag(at(-60, 0), at(-140, 10));
    EXPECT_EQ(selected(), "pin");
    EXPECT_EQ(value("pin", "pos"), "[-40, 10]");
    expect_steps(1);
}

TEST_F(Joints, DroppingTheOtherEndPicksABodyOrTheWorld) {
    click(at(-60, 0));
    drag(center("Handle/Other end"), at(120, 20));
    EXPECT_EQ(value("pin", "other"), R"("crate")");
    drag(center("Handle/Other end"), at(-100, 0));
    EXPECT_EQ(value("pin", "other"), R"("")");
    expect_steps(2);
}

TEST_F(Joints, ADistanceJointEndsWhereItIsDropped) {
    click(at(-60, 0));
    choose_value("Joint", "Distance");
    drag(center("Handle/Other end"), at(120, 20));
    EXPECT_EQ(value("pin", "other") + value("pin", "other_x") + ',' + value("pin", "other_y"), R"("crate"20,20)");
    EXPECT_LT(length(center("Handle/Other end") - at(120, 20)), 1);
    expect_steps(2);
}

TEST_F(Joints, RemovingTheOtherBodyIsAProblemUntilItIsUndone) {
    click(at(-60, 0));
    choose_value("Other", "crate");
    EXPECT_TRUE(session().problems().empty());
    click(at(130, 30));
    press("Delete");
    ASSERT_EQ(session().problems().size(), 1);
    EXPECT_THAT(session().problems().front().message, testing::HasSubstr(R"(is tied to "crate")"));
    undo();
    EXPECT_TRUE(session().problems().empty());
}

TEST_F(Joints, RowsWithoutEffectAreHidden) {
    click(at(-60, 0));
    click(scrolled_to("Inspector/Motor"));
    EXPECT_TRUE(shows(scrolled_to("Inspector/Motor speed")));
    EXPECT_FALSE(shows("Inspector/Lower limit"));
    choose_value("Joint", "Weld");
    EXPECT_FALSE(shows("Inspector/Motor speed"));

    session().select({Selection::Of::objects, "main.scene.json", {"shape"}});
    run_frames();
    choose_value("Shape", "Circle");
    EXPECT_TRUE(shows(scrolled_to("Inspector/Radius")));
    EXPECT_FALSE(shows("Inspector/Height"));
}

TEST_F(Joints, AMaskIsARowOfSwitches) {
    session().select({Selection::Of::objects, "main.scene.json", {"shape"}});
    run_frames();
    click(scrolled_to("Collision mask/16"));
    EXPECT_EQ(value("shape", "collision_mask"), "32767");
    hold({.shift = true});
    click("Collision mask/3");
    hold({});
    EXPECT_EQ(value("shape", "collision_mask"), "4");
    expect_steps(2);
}

} // namespace
} // namespace pinwheel
