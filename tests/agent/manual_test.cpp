#include "agent/manual.h"

#include <gmock/gmock.h>

namespace pinwheel::agent {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Manual, ListsItsPagesAndGivesEach) {
    EXPECT_THAT(*manual_text(""), AllOf(HasSubstr("scripts "), HasSubstr("3D games")));
    EXPECT_THAT(*manual_text("Scripts"), StartsWith("# Scripts\n"));
    EXPECT_THAT(*manual_text("api"), StartsWith("# Reference\n"));
}

TEST(Manual, GivesOnePartOfTheReference) {
    EXPECT_THAT(*manual_text("platformer"),
                AllOf(StartsWith("### `platformer`"), HasSubstr("`jump_height`"), Not(HasSubstr("### `top_down`"))));
    EXPECT_THAT(*manual_text("api/particles"), HasSubstr("#### `turbulence`"));
    EXPECT_THAT(*manual_text("api/lua"), AllOf(StartsWith("## Lua"), HasSubstr("`object:move(")));
}

TEST(Manual, GivesTheRowsOfAFunctionOrProperty) {
    EXPECT_THAT(*manual_text("game.after"),
                AllOf(HasSubstr("| Function |"), HasSubstr("`game.after("), Not(HasSubstr("game.every"))));
    EXPECT_THAT(*manual_text("coyote_time"), AllOf(StartsWith("### `platformer`"), Not(HasSubstr("jump_height"))));
}

TEST(Manual, LooksForWordsAndSaysWhenThereAreNone) {
    EXPECT_THAT(*manual_text("double JUMP"), HasSubstr("air_jumps"));
    EXPECT_THAT(manual_text("scrpits").problem().message, HasSubstr(R"(did you mean "scripts"?)"));
}

} // namespace
} // namespace pinwheel::agent
