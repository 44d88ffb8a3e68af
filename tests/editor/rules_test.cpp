#include "editor/editor_rig.h"
#include "player/screen/live_play.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;

/// A floor of 60 tiles, with two coins on it.
constexpr const char* tiled_level = R"(<map width="60" height="3" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="ground" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
    <layer id="1" name="Ground" width="60" height="3"><data encoding="csv">CELLS</data></layer>
    <objectgroup id="2" name="Things">
        <object id="1" type="coin" gid="2" x="560" y="32" width="16" height="16"/>
        <object id="2" type="coin" gid="2" x="640" y="32" width="16" height="16"/>
    </objectgroup></map>)";

TEST(NoCode, AnImportedMapASpriteABehaviorAndTwoRulesAreAGameThatIsWon) {
    EditorRig rig({{"hero.png", png_of({12, 14})}});
    std::string cells;
    for (int index = 0; index < 180; ++index) {
        cells += std::string(index > 0 ? "," : "") + (index >= 120 ? "1" : "0");
    }
    std::string map = tiled_level;
    rig.home.write("tiles.png", png_of({32, 16}));
    rig.send(FileDropEvent{rig.home.write("level.tmx", map.replace(map.find("CELLS"), 5, cells))});

    rig.drag(rig.center("Assets/hero.png"), rig.at(480, -30));
    rig.click(rig.scrolled_to("Inspector/Add behavior"));
    rig.click("Platformer");
    rig.click("Tabs/Rules");
    rig.choose("Add rule", "Collect items");
    rig.choose("Rule 1/Other", "coin");
    rig.choose("Add rule", "Win when none are left");
    rig.choose("Rule 2/Other", "coin");
    EXPECT_TRUE(rig.shows("Rule 1/More settings"));

    rig.click("Play");
    rig.set_key("ArrowRight", true);
    rig.wait(2);
    const World& world = rig.session().running_game()->game().world();
    EXPECT_EQ(world.state, GameState::won);
    EXPECT_EQ(world.score, 2);
    EXPECT_THAT(rig.session().problems(), testing::IsEmpty());
    for (const auto& [path, asset] : rig.session().project().assets) {
        EXPECT_FALSE(asset.is_behavior()) << path;
    }
}

class RulesPanel : public testing::Test, public EditorRig {
protected:
    RulesPanel()
        : EditorRig({{"main.scene.json", scene_with(R"({"id": "hero", "type": "sprite", "props": {"width": 20}},
            {"id": "gem", "type": "sprite", "pos": [100, 0], "tags": ["item"]})")}}) {}
};

TEST_F(RulesPanel, ABehaviorBringsItsColliderAndTagInOneStep) {
    click(at(0, 0));
    click(scrolled_to("Inspector/Add behavior"));
    click("Top-down");
    EXPECT_EQ(selected(), "top_down");
    EXPECT_EQ(value("collider", "width"), "20");
    EXPECT_THAT(document("main.scene.json"), HasSubstr(R"("tags": ["player"])"));
    EXPECT_EQ(value("camera", "follow"), R"("")");
    EXPECT_TRUE(shows("Inspector/Speed"));
    EXPECT_FALSE(shows("Inspector/Speed x") || shows("Inspector/Rotation"));
    expect_steps(1);
}

TEST_F(RulesPanel, AScoreboardNeedsNoRuleAndTheFirstRuleBringsNoSecond) {
    choose("Objects/Add object", "Scoreboard");
    EXPECT_THAT(document("main.scene.json"), HasSubstr(R"({"id": "scoreboard", "type": "scoreboard"})"));
    click("Tabs/Rules");
    choose("Add rule", "Collect items");
    const std::string scene = document("main.scene.json");
    EXPECT_EQ(scene.find(R"("type": "scoreboard")"), scene.rfind(R"("type": "scoreboard")"));
}

TEST_F(RulesPanel, AShapeShowsOnlyTheSizesThatItUses) {
    choose("Objects/Add object", "Shape");
    EXPECT_TRUE(shows("Inspector/Radius"));
    EXPECT_FALSE(shows("Inspector/Width") || shows("Inspector/Points") || shows("Inspector/Thickness"));
    choose("Inspector/Shape", "Line");
    EXPECT_TRUE(shows("Inspector/Points") && shows("Inspector/Thickness"));
    EXPECT_FALSE(shows("Inspector/Radius"));
}

TEST(ReadyMadeDefaults, GrowWithALargeFigure) {
    EditorRig rig({{"main.scene.json", scene_with(R"({"id": "giant", "type": "sprite", "scale": [4, 4]})")}});
    rig.click(rig.at(0, 0));
    rig.click(rig.scrolled_to("Inspector/Add behavior"));
    rig.click("Platformer");
    EXPECT_EQ(rig.value("platformer", "jump_height"), "288");
    EXPECT_EQ(rig.value("platformer", "coyote_time"), "0.1");
}

TEST_F(RulesPanel, ARuleSaysWhatItLacksAndIsChangedAndRemovedInPlace) {
    click("Tabs/Rules");
    choose("Add rule", "Collect items");
    EXPECT_EQ(value("collider", "trigger"), "true");
    EXPECT_EQ(value("scoreboard", "score_text"), R"("Score")");
    EXPECT_TRUE(shows(R"(Rule 1/Nothing here has the name or tag "player" yet.)"));
    choose("Rule 1/Me", "hero");
    EXPECT_TRUE(shows("Rule 1/More settings"));
    fill("Rule 1/Amount", "50");
    EXPECT_EQ(value("rule", "amount"), "50");
    choose("Rule 1/When", "runs out");
    EXPECT_EQ(value("rule", "when"), R"("cleared")");
    click("Rule 1/Remove rule");
    EXPECT_EQ(value("rule", "when"), "gone");
    expect_steps(5);
}

} // namespace
} // namespace pinwheel
