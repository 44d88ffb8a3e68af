#include "sim/input/tape.h"
#include "stage.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;

class InputTest : public testing::Test {
protected:
    Stage stage{"", {{"project.json", R"({"format": 1, "actions": {"fire": ["KeyF"], "jump": ["KeyJ"]}})"}}};
    Problems problems;

    Tape tape_of(const std::string& text) { return read_tape(text, "a.tape.json", stage.world.actions, problems); }

    /// The action's state after a tick with these events: p for pressed, d for down, r for released.
    std::string after(const std::string& events, std::string_view action) {
        std::vector<InputEvent> inputs;
        for (const Tape::Event& event : tape_of(events.empty() ? "[]" : R"([{"f": 1, )" + events + "}]").events) {
            inputs.push_back(event.input);
        }
        stage.world.input.begin_tick(inputs, stage.world.actions);
        const Button& button = stage.world.input.actions[*find_action(stage.world.actions, action)].button;
        return std::string(button.pressed ? "p" : "") + (button.down ? "d" : "") + (button.released ? "r" : "");
    }
};

TEST_F(InputTest, APressAndReleaseBetweenTwoTicksEachFireOnce) {
    EXPECT_EQ(after(R"("key_down": "KeyF", "key_up": "KeyF")", "fire"), "pr");
    EXPECT_EQ(after("", "fire"), "");
}

TEST_F(InputTest, AnActionIsHeldWhileAnyOfItsKeysIs) {
    EXPECT_EQ(after(R"("key_down": "KeyA")", "left"), "pd");
    EXPECT_EQ(after(R"("key_down": "ArrowLeft", "key_up": "KeyA")", "left"), "d");
    EXPECT_EQ(after(R"("press": "left", "key_up": "ArrowLeft")", "left"), "d");
    EXPECT_EQ(after(R"("release": "left")", "left"), "r");
}

TEST_F(InputTest, AProjectsBindingReplacesTheDefault) {
    EXPECT_EQ(after(R"("key_down": "Space")", "jump"), "");
    EXPECT_EQ(after(R"("key_down": "KeyJ")", "jump"), "pd");
}

TEST_F(InputTest, EveryKindOfEventIsWrittenAsItIsRead) {
    const Json all = *parse_json(R"({"press": "up", "release": "up", "key_down": ["KeyW", "z"], "key_up": "KeyW",
        "pointer": [1, 2], "pointer_down": [3, 4], "pointer_up": [5, 6], "click": [7, 8], "mouse_down": "MouseRight",
        "mouse_up": "MouseMiddle", "wheel": [0, -1], "pad_in": 4, "pad_out": 2, "pad": [3, "LeftStickY", -0.5],
        "touch": [2, 10, 20.5], "touch_end": 2, "pen": [0.5, 10, -20], "text": "é", "compose": "に", "screen": [8, 6],
        "look": [3, -1.5]})",
                                 {});
    ASSERT_EQ(all.members().size(), input_event_names().size());
    for (const Json::Member& member : all.members()) {
        const Result<InputEvent> event = read_input_event(member, stage.world.actions);
        ASSERT_TRUE(event) << event.problem().message;
        const Json::Member written = to_json(*event, stage.world.actions);
        EXPECT_EQ(written.key + json_line(written.value), member.key + json_line(member.value));
    }
}

TEST_F(InputTest, ADevicesEventIsChecked) {
    tape_of(R"([{"f": 1, "pad": [5, "PadA", 1]},
        {"f": 1, "pad": [1, "PadA", -1]},
        {"f": 1, "touch": [1, 2]},
        {"f": 1, "mouse_down": "MouseLeft"}])");
    ASSERT_EQ(problems.size(), 4);
    EXPECT_EQ(describe(problems[2]), R"(a.tape.json:3: "touch" is [1, 2]; expected [finger, x, y])");
}

TEST_F(InputTest, ATapeIsAsLongAsTheLastTickItNames) {
    const Tape tape = tape_of(R"({"seed": 7, "events": [{"f": 9, "click": [1, 2]}, {"f": 3, "press": "up"}],
                                  "expect": [{"f": 12, "state": "won"}]})");
    EXPECT_TRUE(problems.empty());
    EXPECT_EQ(tape.frames, 12);
    EXPECT_EQ(tape.seed, 7);
    EXPECT_EQ(tape.events.back().input.point, (Vec2{1, 2}));
}

TEST_F(InputTest, EveryMistakeInATapeHasItsLine) {
    tape_of(R"({"frames": 5, "events": [{"f": 1, "press": "jmup"},
        {"f": 0, "key_down": "KeyA"},
        {"f": 1, "pres": "jump"},
        {"f": 1, "click": 3},
        {"press": "jump"}], "expect": [
        {"f": 1, "x": 3},
        {"f": 1, "object": "a", "x": {"least": 3}},
        {"f": 6, "score": 1}]})");
    EXPECT_THAT(
        described(problems),
        ElementsAre(R"(a.tape.json:1: there is no action "jmup"; did you mean "jump"?)",
                    R"(a.tape.json:2: "f" is the number 0; expected a whole number from 1 to 2000000000)",
                    R"(a.tape.json:3: "pres" is no kind of event; did you mean "press"?)",
                    R"(a.tape.json:4: "click" is the number 3; expected two or three numbers, such as [10, 20])",
                    R"(a.tape.json:5: expected an object with "f", the number of a tick)",
                    R"(a.tape.json:6: "x" needs an "object" to be about)",
                    R"(a.tape.json:7: a range for "x" has numbers for "min", "max" or both)",
                    "a.tape.json:8: tick 6 never comes: the tape has 5 frames"));
}

} // namespace
} // namespace pinwheel
