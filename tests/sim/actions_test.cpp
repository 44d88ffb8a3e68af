// Bindings, processors, contexts and gestures.
#include "sim/input/tape.h"
#include "stage.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A world whose project has the action `it`, as it is stated, and the standard ones.
struct Bound {
    Stage stage;
    Input& input = stage.world.input;

    explicit Bound(const std::string& it, const std::string& more = "")
        : stage("", {{"project.json", R"({"format": 1, "actions": {"it": )" + it + more + R"(},
            "contexts": {"menu": {"priority": 10}, "map": {"priority": 5, "blocks": false}, "chat": {"priority": 10}}})"}}) {
        Problems problems;
        read_controls(stage.project, &problems);
        EXPECT_THAT(described(problems), IsEmpty());
    }

    /// Runs a tick. Returns p for pressed, d for down, r for released.
    std::string after(const std::string& events = "") {
        std::vector<InputEvent> inputs;
        for (const std::string_view one : words_of(events, ";")) {
            const Json entry = *parse_json("{" + std::string(one) + "}", {});
            inputs.push_back(*read_input_event(entry.members()[0], stage.world.actions));
        }
        input.begin_tick(inputs, stage.world.actions);
        return edges("it");
    }
    std::string edges(std::string_view action) const {
        const Button& button = input.actions[*find_action(stage.world.actions, action)].button;
        return std::string(button.pressed ? "p" : "") + (button.down ? "d" : "") + (button.released ? "r" : "");
    }
    Vec2 value(const std::string& events = "") {
        after(events);
        return input.actions[*find_action(stage.world.actions, "it")].value;
    }
    void push(std::string_view name) {
        input.contexts.push_back({*std::ranges::find(stage.world.contexts, name, &InputContext::name)});
    }
    /// The gestures of a tick.
    std::string gestures(const std::string& events = "") {
        after(events);
        std::string names;
        for (const Gesture& gesture : input.touches.gestures()) {
            names.append(names.empty() ? "" : " ").append(gesture_names[static_cast<std::size_t>(gesture.kind)]);
        }
        return names;
    }
    const Gesture& gesture() const { return input.touches.gestures().front(); }
    void wait(int ticks) {
        for (; ticks > 0; --ticks) {
            EXPECT_EQ(gestures(), "");
        }
    }
};

TEST(Bindings, AMouseButtonIsHeldAndAWheelNotchLastsATick) {
    Bound bound(R"(["MouseRight", "WheelUp"])");
    EXPECT_EQ(bound.after(R"("mouse_down": "MouseRight")"), "pd");
    EXPECT_EQ(bound.after(R"("mouse_up": "MouseRight")"), "r");
    EXPECT_EQ(bound.after(R"("wheel": [0, -1])"), "");
    EXPECT_EQ(bound.after(R"("wheel": [0, 1])"), "pd");
    EXPECT_EQ(bound.after(R"("wheel": [0, 1])"), "pdr");
    EXPECT_EQ(bound.after(), "r");
}

TEST(Bindings, AChordNeedsAllItsKeysInAnyOrder) {
    Bound bound(R"(["Control+KeyS"])");
    EXPECT_EQ(bound.after(R"("key_down": "KeyS")"), "");
    EXPECT_EQ(bound.after(R"("key_down": "ControlRight")"), "pd");
    EXPECT_EQ(bound.after(R"("key_up": "KeyS")"), "r");
}

TEST(Bindings, OnAzertyMovementFollowsThePlaceAndALetterFollowsTheLayout) {
    Bound bound(R"(["Control+z"])");
    EXPECT_EQ(bound.after(R"("key_down": "ControlLeft"; "key_down": ["KeyZ", "w"])"), "");
    EXPECT_EQ(bound.edges("up"), "");
    EXPECT_EQ(bound.after(R"("key_down": ["KeyW", "z"])"), "pd");
    EXPECT_EQ(bound.edges("up"), "pd");
    EXPECT_EQ(bound.after(R"("key_up": "KeyW")"), "r");
}

TEST(Bindings, CompositesPointAndTheStrongestWins) {
    Bound bound(R"({"kind": "vector", "dead_zone": 0, "bindings": ["WASD", "Arrows", "Pad", "KeyJ,KeyL,KeyI,KeyK"]})");
    EXPECT_EQ(bound.value(R"("pad": [1, "LeftStickY", 0.5])"), (Vec2{0, 0.5}));
    EXPECT_EQ(bound.value(R"("key_down": "KeyJ")"), (Vec2{-1, 0}));
    EXPECT_EQ(bound.value(R"("key_up": "KeyJ"; "pad": [1, "LeftStickY", 0]; "key_down": "KeyA"; "key_down": "KeyD")"),
              Vec2());
    const Vec2 diagonal = bound.value(R"("key_down": "ArrowUp"; "key_down": "ArrowRight")");
    EXPECT_DOUBLE_EQ(length(diagonal), 1);
    EXPECT_EQ(diagonal.x, -diagonal.y);
}

TEST(Bindings, ATriggerIsDownFromItsThresholdOnItsOwnPad) {
    Bound bound(R"({"bindings": ["PadRT"], "threshold": 0.7, "pad": 2})");
    EXPECT_EQ(bound.after(R"("pad": [1, "PadRT", 1]; "pad": [2, "PadRT", 0.6])"), "");
    EXPECT_DOUBLE_EQ(bound.value().x, 0.5);
    EXPECT_EQ(bound.after(R"("pad": [2, "PadRT", 0.7])"), "pd");
}

TEST(Bindings, UnpluggingAPadLetsGoOfItAloneAndOthersKeepTheirNumbers) {
    Bound bound(R"({"bindings": ["PadB"], "pad": 2})");
    bound.after(R"("pad_in": 1; "pad_in": 2; "pad": [1, "LeftStickX", -1]; "pad": [2, "PadB", 1])");
    EXPECT_EQ(bound.edges("left"), "pd");
    EXPECT_EQ(bound.after(R"("pad_out": 1)"), "d");
    EXPECT_EQ(bound.edges("left"), "r");
    EXPECT_TRUE(!bound.input.pads[0].is_connected && bound.input.pads[1].is_connected);
}

TEST(Bindings, EachMistakeHasItsLineAndTheRestStillWorks) {
    const Project project = project_of({{"project.json", R"({"format": 1, "actions": {
        "a": ["Spcae", "KeyA"],
        "b": ["KeyA,KeyB"],
        "c": {"bindings": ["KeyC"], "dead_zone": 2},
        "d": {"bindigs": []}}})"}});
    Problems problems;
    const Controls controls = read_controls(project, &problems);
    EXPECT_THAT(described(problems),
                ElementsAre(testing::MatchesRegex(R"(project.json:2: .*"Spcae"; did you mean "Space"\?)"),
                            testing::MatchesRegex("project.json:3: .*is no binding.*"),
                            testing::MatchesRegex("project.json:4: .*dead_zone.*"),
                            testing::MatchesRegex(R"(project.json:5: .*did you mean "bindings"\?)")));
    EXPECT_THAT(controls.actions[standard_action_count].spellings, ElementsAre("KeyA"));
}

TEST(Processors, TheDeadZoneIsRoundAndWhatLiesBeyondBeginsAtZero) {
    Bound bound(R"({"kind": "vector", "bindings": ["RightStick"], "dead_zone": 0.5, "scale": 10, "invert_y": true})");
    EXPECT_EQ(bound.value(R"("pad": [1, "RightStickX", 0.45])"), Vec2());
    const Vec2 value = bound.value(R"("pad": [1, "RightStickY", 0.6])");
    EXPECT_NEAR(value.x, 3, 1e-9);
    EXPECT_NEAR(value.y, -4, 1e-9);
}

TEST(Processors, SmoothingTakesItsSecondsAndLeavesThePressAsItIs) {
    Bound bound(R"({"bindings": ["KeyF"], "smooth": 0.05})");
    EXPECT_NEAR(bound.value(R"("key_down": "KeyF")").x, 1.0 / 3, 1e-9);
    EXPECT_EQ(bound.edges("it"), "pd");
    bound.after();
    EXPECT_EQ(bound.value().x, 1);
    EXPECT_NEAR(bound.value(R"("key_up": "KeyF")").x, 2.0 / 3, 1e-9);
}

TEST(Contexts, OneThatBlocksLetsGoOfWhatIsBelowAndAHeldKeyIsNoPress) {
    Bound bound(R"({"bindings": ["Space"], "context": "menu"})");
    EXPECT_EQ(bound.after(R"("key_down": "Space")"), "");
    EXPECT_EQ(bound.edges("jump"), "pd");
    bound.push("menu");
    EXPECT_EQ(bound.after(), "d");
    EXPECT_EQ(bound.edges("jump"), "r");
    EXPECT_EQ(bound.after(R"("key_up": "Space"; "key_down": "Space")"), "pdr");
    bound.input.contexts.clear();
    EXPECT_EQ(bound.after(), "r");
    EXPECT_EQ(bound.edges("jump"), "d");
}

TEST(Contexts, AKeyThatIsStillHeldDoesNotKeepAnotherFromPressing) {
    Bound bound(R"({"bindings": ["Space", "Enter"], "context": "menu"})");
    bound.after(R"("key_down": "Space")");
    bound.push("menu");
    EXPECT_EQ(bound.after(R"("key_down": "KeyQ")"), "d");
    EXPECT_EQ(bound.after(R"("key_down": "Enter")"), "pd");
    EXPECT_EQ(bound.after(R"("key_up": "Enter")"), "d");
}

TEST(Contexts, PriorityDecidesAndThenTheOrderOfPushing) {
    Bound bound(R"({"bindings": ["Space"], "context": "menu"})",
                R"(, "zoom": {"bindings": ["Space"], "context": "map"})");
    const auto who_hears = [&] {
        bound.after(R"("key_down": "Space"; "key_up": "Space")");
        return bound.edges("jump") + '/' + bound.edges("zoom") + '/' + bound.edges("it");
    };
    bound.push("map");
    EXPECT_EQ(who_hears(), "pr/pr/");
    bound.input.contexts.clear();
    bound.push("menu");
    bound.push("map");
    EXPECT_EQ(who_hears(), "//pr");
    bound.push("chat");
    EXPECT_EQ(who_hears(), "//");
}

TEST(Gestures, TapsCountAsDoubleWhenNearInTimeAndPlace) {
    Bound bound(R"(["DoubleTap"])");
    const std::string tap = R"("touch": [0, 50, 50]; "touch_end": 0)";
    EXPECT_EQ(bound.gestures(tap), "tap");
    EXPECT_EQ(bound.gestures(tap), "tap double_tap");
    EXPECT_EQ(bound.edges("it"), "pd");
    EXPECT_EQ(bound.gestures(tap), "tap");
    EXPECT_EQ(bound.gestures(R"("touch": [0, 150, 50]; "touch_end": 0)"), "tap");
    bound.wait(20);
    EXPECT_EQ(bound.gestures(R"("touch": [0, 150, 50]; "touch_end": 0)"), "tap");
}

TEST(Gestures, ALongPressComesOnceAndIsNoTap) {
    Bound bound(R"(["LongPress"])");
    bound.after(R"("touch": [0, 50, 50])");
    bound.wait(29);
    EXPECT_EQ(bound.gestures(R"("touch": [0, 54, 50])"), "long_press");
    bound.wait(40);
    EXPECT_EQ(bound.edges("it"), "d");
    EXPECT_EQ(bound.gestures(R"("touch_end": 0)"), "");
}

TEST(Gestures, AQuickDragIsASwipeAndASlowOneIsNot) {
    Bound bound(R"(["SwipeUp"])");
    for (const int ticks : {1, 40}) {
        bound.after(R"("touch": [0, 50, 150])");
        EXPECT_EQ(bound.gestures(R"("touch": [0, 55, 90])"), "drag");
        EXPECT_EQ(bound.gesture().motion, (Vec2{5, -60}));
        bound.wait(ticks);
        EXPECT_EQ(bound.gestures(R"("touch_end": 0)"), ticks == 1 ? "swipe" : "");
        EXPECT_EQ(bound.edges("it"), ticks == 1 ? "pd" : "");
    }
}

TEST(Gestures, TwoFingersPinchRotateAndPanAndNeverTap) {
    Bound bound(R"(["PinchOut"])");
    const auto from_rest = [&](const std::string& events) {
        EXPECT_EQ(bound.gestures(R"("touch_end": 0; "touch_end": 1; "touch": [0, 80, 100]; "touch": [1, 120, 100])"),
                  "");
        return bound.gestures(events);
    };
    EXPECT_EQ(from_rest(R"("touch": [0, 60, 100]; "touch": [1, 140, 100])"), "pinch");
    EXPECT_EQ(bound.gesture().amount, 2);
    EXPECT_EQ(bound.edges("it"), "pd");
    EXPECT_EQ(from_rest(R"("touch": [0, 100, 80]; "touch": [1, 100, 120])"), "rotate");
    EXPECT_NEAR(bound.gesture().amount, 90, 1e-9);
    EXPECT_EQ(from_rest(R"("touch": [0, 80, 130]; "touch": [1, 120, 130])"), "pan");
    EXPECT_EQ(bound.gesture().motion, (Vec2{0, 30}));
}

TEST(Gestures, WhatAFingerDoesInTheTickInWhichItLiftsIsReported) {
    Bound bound(R"(["SwipeUp"])");
    EXPECT_EQ(bound.gestures(R"("touch": [0, 50, 50]; "touch": [0, 70, 50]; "touch_end": 0)"), "drag");
    EXPECT_EQ(bound.gesture().motion, (Vec2{20, 0}));
    bound.after(R"("touch": [0, 80, 100]; "touch": [1, 120, 100])");
    EXPECT_EQ(bound.gestures(R"("touch": [0, 60, 100]; "touch": [1, 140, 100]; "touch_end": 0; "touch_end": 1)"),
              "pinch");
    EXPECT_EQ(bound.gesture().amount, 2);
}

TEST(Gestures, ADragIsAStickThatBeginsWhereTheFingerCameDown) {
    Bound bound(R"({"kind": "vector", "bindings": ["TouchStick"], "dead_zone": 0})");
    bound.after(R"("touch": [3, 200, 200])");
    EXPECT_EQ(bound.value(R"("touch": [3, 176, 200])"), (Vec2{-0.5, 0}));
    EXPECT_EQ(bound.value(R"("touch_end": 3)"), Vec2());
}

} // namespace
} // namespace pinwheel
