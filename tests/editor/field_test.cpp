#include "editor/ui/field.h"
#include "editor/ui_rig.h"
#include "model/edit/object_edits.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

const Files field_files = {{"box.sprite.json", R"({"type": "sprite"})"}, {"coin.png", ""}, {"hero ##%s.png", ""}};

void draw_sprite_fields(Session& session) {
    const Asset& box = *session.project().find("box.sprite.json");
    for (const Property& property : box.type->properties) {
        const FieldEdit edit =
            draw_field(title_of(property.name), session.project(), property, box.value(property.name), {.width = 300});
        session.follow(edit, "Set", [name = property.name](Transaction& transaction, const Json& value) {
            set_asset_value(transaction, *transaction.project().find("box.sprite.json"), name, value);
            return Status();
        });
    }
}

class Fields : public testing::Test, public PanelRig {
protected:
    Fields() : PanelRig(field_files, draw_sprite_fields) {}

    std::string value(std::string_view name) {
        return json_line(session().project().find("box.sprite.json")->value(name));
    }
};

TEST_F(Fields, AScrubIsOneUndoStep) {
    drag(center("Width"), center("Width") + Vec2{40, 0});
    EXPECT_EQ(value("width"), "72");
    session().undo();
    run_frames();
    EXPECT_EQ(value("width"), "32");
    EXPECT_FALSE(session().history().can_undo());
}

TEST_F(Fields, AScrubBetweenTwoFramesGoesAllTheWay) {
    flick(center("Width"), center("Width") + Vec2{40, 0});
    EXPECT_EQ(value("width"), "72");
}

TEST_F(Fields, AScrubSnapsToStepsThatShiftAndAltResize) {
    fill("Width", "32.4");
    drag(center("Width"), center("Width") + Vec2{10, 0});
    EXPECT_EQ(value("width"), "42");
    hold({.shift = true});
    drag(center("Width"), center("Width") + Vec2{10, 0});
    EXPECT_EQ(value("width"), "140");
    hold({.alt = true});
    drag(center("Width"), center("Width") - Vec2{14, 0});
    EXPECT_EQ(value("width"), "138.6");
}

TEST_F(Fields, ArrowsStepANumberAndTabGoesToTheNextField) {
    click("Width");
    press("ArrowUp");
    press("ArrowUp", {.shift = true});
    press("ArrowDown", {.alt = true});
    EXPECT_EQ(value("width"), "42.9");
    press("Tab");
    type("5");
    press("Tab", {.shift = true});
    type("6");
    press("Enter");
    EXPECT_EQ(value("width") + " " + value("height"), "6 5");
}

TEST_F(Fields, ATypedNumberKeepsItsDecimalsAndStaysInRange) {
    fill("Width", "12.25");
    EXPECT_EQ(value("width"), "12.25");
    fill("Width", "-5");
    EXPECT_EQ(value("width"), "0");
    fill("Height", "1e999");
    EXPECT_EQ(value("height"), "32");
}

TEST_F(Fields, EachPartOfAVectorIsSetByItself) {
    fill("Velocity/Y", "7");
    fill("Velocity/X", "-2");
    EXPECT_EQ(value("velocity"), "[-2, 7]");
}

TEST_F(Fields, ASwitchTurnsOnOneClick) {
    click("Enabled");
    EXPECT_EQ(value("enabled"), "false");
    EXPECT_FALSE(session().in_gesture());
}

TEST_F(Fields, AColourIsTypedByNameOrInHexDigitsOrPickedFromAPalette) {
    fill("Color", "FF8800");
    EXPECT_EQ(value("color"), R"("#ff8800")");
    fill("Color", "ornage");
    EXPECT_EQ(value("color"), R"("#ff8800")");
    fill("Color", "orange");
    EXPECT_EQ(value("color"), R"("#ffa500")");
    click("Color/Swatch");
    click("Color/#2fcf7a");
    EXPECT_EQ(value("color"), R"("#2fcf7a")");
}

TEST_F(Fields, TheAssetPickerIsSearchedAndForgetsTheSearch) {
    click("Texture");
    type("HER");
    EXPECT_FALSE(shows("coin"));
    click("hero ##%s");
    EXPECT_EQ(value("texture"), R"("hero ##%s.png")");

    click("Texture");
    EXPECT_TRUE(shows("coin"));
    type("co");
    press("Enter");
    EXPECT_EQ(value("texture"), R"("coin.png")");
}

} // namespace
} // namespace pinwheel
