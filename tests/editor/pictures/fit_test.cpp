#include "editor/editor_rig.h"
#include "editor/pictures/fit_button.h"
#include "editor/pictures/picture_size.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

Files pictures() {
    return {{"a.png", png_of({64, 48})},
            {"a.png.texture.json", R"({"frames": [{"id": "thin", "rect": [1, 1, 7, 3]}]})"},
            {"b.animation.json",
             R"({"pictures": [{"id": "1", "texture": "a.png#thin"}, {"id": "2", "texture": "a.png"}]})"}};
}

class FitButton : public testing::Test {
protected:
    std::string texture = "a.png";
    Vec2 size{30, 30};
    bool for_width = true;
    PanelRig rig{pictures(), [this](Session& session) {
                     size = draw_fit_button(session.project(), texture, size, for_width).value_or(size);
                 }};
};

TEST_F(FitButton, TwoOffersAreAMenuOneIsAClickAndNoneIsNoButton) {
    rig.click("Fit");
    rig.click("Fit to 64 × 48");
    EXPECT_EQ(size, (Vec2{40, 30}));
    rig.click("Fit");
    EXPECT_EQ(size, (Vec2{64, 48}));
    EXPECT_FALSE(rig.shows("Fit"));
}

TEST_F(FitButton, TheHeightFollowsAnAnimationsFirstFrame) {
    texture = "b.animation.json";
    for_width = false;
    size = {14, 1};
    rig.click("Fit");
    EXPECT_TRUE(rig.shows("Set to 7 × 3 px"));
    rig.click("Fit to 7 × 3");
    EXPECT_EQ(size, (Vec2{14, 6}));
}

TEST_F(FitButton, NothingIsOfferedWithoutAPictureAndNoFitTwice) {
    const Project& project = rig.session().project();
    for (const char* nothing : {"", "gone.png", "a.png#gone"}) {
        EXPECT_FALSE(offers_fit(project, nothing, size, true)) << nothing;
    }
    for (int height = 4; height < 300; ++height) {
        const Vec2 fitted = fit_offers(project, "a.png#thin", {1, height * 1.0}, true).at(0).size;
        EXPECT_EQ(fit_offers(project, "a.png#thin", fitted, false).size(), 1) << height;
    }
}

} // namespace
} // namespace pinwheel
