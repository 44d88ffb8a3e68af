#include "base/files.h"
#include "platform/clock.h"
#include "platform/scoped_variable.h"
#include "platform/user_folders.h"
#include "platform/window.h"

#include <gtest/gtest.h>

#include <filesystem>

namespace pinwheel {
namespace {

class Headless : public testing::Test {
    ScopedVariable x11_{"DISPLAY", nullptr};
    ScopedVariable wayland_{"WAYLAND_DISPLAY", nullptr};
};

TEST_F(Headless, AWindowSaysThatThereIsNoDisplay) {
    EXPECT_EQ(Window::open("Test", {64, 64}).problem().message, "there is no display to open a window on");
}

TEST_F(Headless, AWindowThatNobodyCouldSeeIsRefused) {
    const ScopedVariable display("DISPLAY", "unused");
    const ScopedVariable driver("SDL_VIDEO_DRIVER", "offscreen");
    EXPECT_EQ(Window::open("Test", {64, 64}).problem().message, "there is no display to open a window on");
}

TEST_F(Headless, AnOffscreenContextCanBeMadeAgainAndAgain) {
    for (int round = 0; round < 2; ++round) {
        const auto context = GlContext::offscreen();
        ASSERT_TRUE(context) << context.problem().message;
        EXPECT_NE(load_gl_function("glDrawElements"), nullptr);
    }
}

TEST(Clock, MovesOnDuringASleep) {
    const double before = monotonic_seconds();
    sleep_seconds(0.001);
    EXPECT_GT(monotonic_seconds(), before);
}

TEST(UserFolders, SettingsGetTheirOwnFolderAndDocumentsFallBackOnHome) {
    const std::string home = *make_temporary_folder();
    const ScopedVariable variables[] = {
        {"HOME", home.c_str()}, {"XDG_DATA_HOME", nullptr}, {"XDG_CONFIG_HOME", nullptr}};
    EXPECT_EQ(*settings_folder(), home + "/.local/share/pinwheel");
    EXPECT_TRUE(is_folder(*settings_folder()));
    EXPECT_EQ(*documents_folder(), home);
    std::filesystem::remove_all(home);
}

} // namespace
} // namespace pinwheel
