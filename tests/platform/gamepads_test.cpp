// With SDL's virtual gamepads.
#include "platform/local/gamepads.h"

#include <SDL3/SDL_events.h>
#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_hints.h>
#include <fmt/core.h>
#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;

class VirtualPads : public testing::Test {
protected:
    void SetUp() override {
        // Pads that are really plugged in would take the first numbers.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x1234/0x5678");
        pads_.emplace();
    }
    void TearDown() override {
        pads_.reset();
        SDL_ResetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT);
    }

    static SDL_JoystickID plug() {
        SDL_VirtualJoystickDesc pad;
        SDL_INIT_INTERFACE(&pad);
        pad.type = SDL_JOYSTICK_TYPE_GAMEPAD;
        pad.vendor_id = 0x1234;
        pad.product_id = 0x5678;
        pad.naxes = SDL_GAMEPAD_AXIS_COUNT;
        pad.nbuttons = SDL_GAMEPAD_BUTTON_COUNT;
        const SDL_JoystickID id = SDL_AttachVirtualJoystick(&pad);
        EXPECT_NE(id, 0) << SDL_GetError();
        return id;
    }

    std::vector<std::string> news() {
        std::vector<std::string> lines;
        for (SDL_Event raw; SDL_PollEvent(&raw);) {
            const WindowEvent event = pads_->translate(raw).value_or(QuitEvent());
            if (const auto* plugged = std::get_if<PadPlugEvent>(&event)) {
                lines.push_back(fmt::format("{} {}", plugged->pad, plugged->connected ? "in" : "out"));
            } else if (const auto* moved = std::get_if<PadEvent>(&event); moved != nullptr && moved->value != 0) {
                lines.push_back(
                    fmt::format("{} {} {:.2f}", moved->pad, pad_control_names[moved->control], moved->value));
            }
        }
        // SDL tells of an axis twice when it first moves.
        lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
        return lines;
    }

private:
    std::optional<Gamepads> pads_;
};

TEST_F(VirtualPads, FourGetANumberWhichEachKeepsAndAFreeOneIsTakenAgain) {
    const std::array ids = {plug(), plug(), plug(), plug(), plug()};
    EXPECT_THAT(news(), ElementsAre("0 in", "1 in", "2 in", "3 in"));
    SDL_DetachVirtualJoystick(ids[4]);
    SDL_DetachVirtualJoystick(ids[1]);
    EXPECT_THAT(news(), ElementsAre("1 out"));
    SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(ids[2]), SDL_GAMEPAD_BUTTON_SOUTH, true);
    EXPECT_THAT(news(), ElementsAre("2 PadA 1.00"));
    plug();
    EXPECT_THAT(news(), ElementsAre("1 in"));
}

TEST_F(VirtualPads, ButtonsSticksAndTriggersHaveTheirNames) {
    const SDL_JoystickID id = plug();
    news();
    news();
    SDL_Joystick* pad = SDL_GetJoystickFromID(id);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_DPAD_LEFT, true);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_START, true);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    // A trigger's axis runs over the whole range.
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 0);
    EXPECT_THAT(news(), testing::UnorderedElementsAre("0 PadLeft 1.00", "0 PadStart 1.00", "0 LeftStickY -1.00",
                                                      "0 PadRT 0.50"));
}

} // namespace
} // namespace pinwheel
