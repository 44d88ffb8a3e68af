// A real window on an X server of the tests' own, with input from xdotool.
#include "platform/scoped_variable.h"
#include "platform/window.h"

#include <gtest/gtest.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace pinwheel {
namespace {

class VirtualDisplay {
public:
    VirtualDisplay() {
        int ends[2];
        PINWHEEL_ASSERT(pipe(ends) == 0);
        const std::string descriptor = std::to_string(ends[1]);
        const char* arguments[] = {"Xvfb", "-displayfd", descriptor.c_str(), "-screen",
                                   "0",    "640x480x24", "-noreset",         nullptr};
        posix_spawnp(&server_, "Xvfb", nullptr, nullptr, const_cast<char**>(arguments), environ);
        close(ends[1]);
        // The server writes the number that it chose once it is ready.
        for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) {
            name_ += digit;
        }
        close(ends[0]);
    }
    VirtualDisplay(const VirtualDisplay&) = delete;
    ~VirtualDisplay() {
        if (server_ > 0) {
            kill(server_, SIGTERM);
            waitpid(server_, nullptr, 0);
        }
    }

    bool is_running() const { return name_ != ":"; }
    const char* name() const { return name_.c_str(); }

private:
    pid_t server_ = 0;
    std::string name_ = ":";
};

class RealWindow : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(display_.is_running()) << "Xvfb did not start; tools/setup --tests installs it";
        // Larger than the screen, so that it fills it and the screen's pixels are its own.
        auto opened = Window::open("Test", {1000, 1000});
        ASSERT_TRUE(opened) << opened.problem().message;
        window = std::make_unique<Window>(std::move(*opened));
        user("search --name Test windowfocus --sync");
    }

    static void user(const std::string& actions) { ASSERT_EQ(std::system(("xdotool " + actions).c_str()), 0); }

    template <typename Wanted>
    Wanted next() {
        while (const auto event = window->wait_event(30)) {
            if (const Wanted* wanted = std::get_if<Wanted>(&*event)) {
                return *wanted;
            }
        }
        ADD_FAILURE() << "the event never came";
        return {};
    }

private:
    VirtualDisplay display_;
    ScopedVariable variables_[4] = {{"DISPLAY", display_.name()},
                                    {"WAYLAND_DISPLAY", nullptr},
                                    {"SDL_VIDEO_DRIVER", "x11"},
                                    {"SDL_FILE_DIALOG_DRIVER", "none"}};

protected:
    std::unique_ptr<Window> window;
};

TEST_F(RealWindow, ShrinksToFitTheScreenAndReportsNewSizes) {
    EXPECT_EQ(window->size(), (PixelSize{640, 480}));
    while (window->wait_event(0.05)) {
    }
    user("search --name Test windowsize 300 200");
    EXPECT_EQ(next<ResizeEvent>().size, (PixelSize{300, 200}));
}

TEST_F(RealWindow, AKeyHasItsPlaceItsLetterAndItsModifiers) {
    next<FocusEvent>();
    user("key ctrl+z");
    const auto control = next<KeyEvent>();
    EXPECT_EQ(control.key, find_key("ControlLeft"));
    EXPECT_TRUE(control.character == 0);
    const auto letter = next<KeyEvent>();
    EXPECT_EQ(letter.key, find_key("KeyZ"));
    EXPECT_TRUE(letter.character == U'z');
    EXPECT_EQ(letter.modifiers, Modifiers{.control = true});
    EXPECT_TRUE(letter.down);
    EXPECT_FALSE(next<KeyEvent>().down);
}

TEST_F(RealWindow, TextComesOnlyWhileTextInputIsOn) {
    next<FocusEvent>();
    user("key a click 1");
    next<PointerButtonEvent>();
    window->set_text_input(true);
    user("key B");
    EXPECT_EQ(next<TextEvent>().text, "B");
}

TEST_F(RealWindow, ThePointerIsReportedInPixels) {
    user("mousemove 30 40 click 3 click 4");
    const auto press = next<PointerButtonEvent>();
    EXPECT_EQ(press.position, (Vec2{30, 40}));
    EXPECT_EQ(press.button, PointerButton::right);
    EXPECT_EQ(next<WheelEvent>().notches, (Vec2{0, 1}));
}

TEST_F(RealWindow, TheClipboardKeepsText) {
    window->set_clipboard("naïve");
    EXPECT_EQ(window->clipboard(), "naïve");
}

TEST_F(RealWindow, ADialogThatCannotBeShownSaysSo) {
    window->ask_for_files(7, {"Pictures", "png;jpg"});
    const auto answer = next<DialogEvent>();
    EXPECT_EQ(answer.request, 7);
    ASSERT_TRUE(answer.problem);
    EXPECT_TRUE(answer.problem->message.starts_with("cannot show a file dialog"));
    window->ask_for_folder(8, "");
    EXPECT_TRUE(next<DialogEvent>().problem);
}

} // namespace
} // namespace pinwheel
