// The rows of actions and contexts in the project's settings.
#include "editor_rig.h"
#include "model/actions.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class InputRows : public testing::Test, public EditorRig {
protected:
    InputRows() : EditorRig(Files()) { choose("Project", "Input actions"); }

    Action action(std::string_view name) {
        const std::vector<Action> actions = actions_of(session().project());
        return actions.at(*find_action(actions, name));
    }
};

TEST_F(InputRows, ANewActionIsBoundByPressingPickingAndTyping) {
    fill(scrolled_to("Inspector/Input/New action"), "dash");
    click(scrolled_to("Inspector/Input/dash/Press…"));
    press("Delete");
    click(scrolled_to("Inspector/Input/dash/Press…"));
    send(PadEvent{0, 1, 1});
    run_frames();
    click(scrolled_to("Inspector/Input/dash/Pick…"));
    type("WheelU");
    press("Enter");
    fill(scrolled_to("Inspector/Input/dash/Typed binding"), "Shift+KeyX");
    EXPECT_THAT(action("dash").spellings, ElementsAre("Delete", "PadB", "WheelUp", "Shift+KeyX"));
    expect_steps(5);
}

TEST_F(InputRows, AMistypedBindingAndATakenNameChangeNothing) {
    click(scrolled_to("Inspector/Input/jump"));
    fill(scrolled_to("Inspector/Input/jump/Typed binding"), "Spcae");
    fill(scrolled_to("Inspector/Input/New action"), "jump");
    EXPECT_THAT(console_text(), HasSubstr(R"(did you mean "Space"?)"));
    expect_steps(0);
}

TEST_F(InputRows, AStandardActionIsChangedAndReset) {
    click(scrolled_to("Inspector/Input/jump"));
    click(scrolled_to("Inspector/Input/jump/Space/Remove binding"));
    fill(scrolled_to("Inspector/Input/jump/Context"), "menu");
    fill(scrolled_to("Inspector/Input/menu/Priority"), "7");
    EXPECT_THAT(action("jump").spellings, ElementsAre("PadA"));
    EXPECT_EQ(read_controls(session().project()).contexts.at(0).priority, 7);
    click(scrolled_to("Inspector/Input/jump/Reset action"));
    EXPECT_THAT(action("jump").spellings, ElementsAre("Space", "PadA"));
    expect_steps(4);
}

} // namespace
} // namespace pinwheel
