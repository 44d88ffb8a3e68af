#include "editor/pictures/picture_size.h"
#include "sheet_rig.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;

class DroppingFiles : public SheetRig {
protected:
    static std::string map_with(std::string_view object) {
        return R"(<map width="1" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" name="ground" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>
            <objectgroup id="1">)" +
               std::string(object) + "</objectgroup></map>";
    }
};

TEST_F(DroppingFiles, AMapWithItsPictureIsOneStepAndItsSceneOpens) {
    const std::string map = home.write("level.tmx", map_with(R"(<object id="1" x="5"/>)"));
    editor().handle(FileDropEvent{home.write("tiles.png", png_of({8, 8}))});
    send(FileDropEvent{map});
    EXPECT_EQ(session().holder_path(), "level.scene.json");
    EXPECT_EQ(document("tiles.png"), "gone");

    send(FileDropEvent{home.write("level.tmx", map_with(R"(<object id="1" x="7"/>)"))});
    EXPECT_THAT(document("level.scene.json"), HasSubstr(R"("pos": [7, 0])"));
    EXPECT_THAT(console_text(), HasSubstr("Imported level.scene.json again, which changed 1 asset."));
    expect_steps(2);
}

TEST_F(DroppingFiles, AMissingPictureIsReportedWithItsLine) {
    send(FileDropEvent{home.write("level.tmx", map_with(""))});
    EXPECT_THAT(console_text(), HasSubstr("level.tmx was not imported: level.tmx:2: the picture \"tiles.png\""));
    expect_steps(0);
}

TEST_F(DroppingFiles, APackedFrameHasTheSizeThatItHadBeforePacking) {
    home.write("pack.png", png_of({8, 4}));
    send(FileDropEvent{home.write("pack.json", R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 4, "h": 8},
        "rotated": true, "spriteSourceSize": {"x": 1, "y": 0}, "sourceSize": {"w": 10, "h": 9}}}})")});
    EXPECT_EQ(picture_size(session().project(), "pack.png#a"), (Vec2{10, 9}));
}

} // namespace
} // namespace pinwheel
