#include "editor/local/run_editor.h"

#include "editor/window/editor_screen.h"
#include "editor/window/window_desktop.h"
#include "export/local/export_to_folder.h"
#include "platform/clock.h"
#include "platform/trash.h"
#include "platform/user_folders.h"
#include "platform/window.h"

#include <cstdlib>
#include <future>
#include <thread>

namespace pinwheel {
namespace {

/// Seconds that an idle editor sleeps for, before it sees whether anything is due to be saved or reloaded.
constexpr double idle_wait = 0.05;

class LocalDesktop final : public WindowDesktop {
public:
    using WindowDesktop::WindowDesktop;

    /// On a thread of its own, which quitting does not wait for: a checkout may first have to build the player.
    void ship(Shipment shipment, const std::string& folder) override {
        std::packaged_task task(export_to_folder);
        shipping_ = task.get_future();
        std::thread(std::move(task), std::move(shipment), folder).detach();
    }
    Storage* storage() override { return nullptr; }

    std::optional<DialogEvent> take_answer() {
        if (!shipping_.valid() || shipping_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return std::nullopt;
        }
        const Result<std::string> path = shipping_.get();
        return path ? DialogEvent{shipped, {*path}} : DialogEvent{shipped, {}, path.problem()};
    }

private:
    std::future<Result<std::string>> shipping_;
};

std::string or_empty(const Result<std::string>& folder) {
    return folder ? *folder : "";
}

void run_until_quit(Editor& editor, Window& window, LocalDesktop& desktop) {
    const char* widget_file = std::getenv("PINWHEEL_WIDGETS");
    EditorScreen screen(editor, window, widget_file != nullptr ? widget_file : "");
    while (!editor.has_quit()) {
        for (std::optional<WindowEvent> event = window.wait_event(editor.wants_frame() ? 0 : idle_wait); event;
             event = window.poll_event()) {
            screen.handle(*event);
        }
        if (const std::optional<DialogEvent> answer = desktop.take_answer()) {
            screen.handle(*answer);
        }
        const double now = monotonic_seconds();
        editor.keep_in_step(now);
        if (editor.wants_frame()) {
            screen.draw(now);
            // A hidden window does not wait for the display even with vsync.
            sleep_seconds(now + (window.has_vsync() ? 1.0 / 250 : tick_seconds) - monotonic_seconds());
        }
    }
}

} // namespace

Status run_editor(const std::string& path, MakeAssistant make_assistant) {
    Result<Window> window = Window::open("Pinwheel", {1280, 720});
    if (!window) {
        return Problem{window.problem().message + "; `pinwheel run PATH` plays a game without a window"};
    }
    LocalDesktop desktop(*window);
    if (Status taken = desktop.take_context(load_gl_function); !taken) {
        return taken;
    }
    Editor editor(desktop, {or_empty(settings_folder()), or_empty(documents_folder()), trash_folder()},
                  window->display_scale(), make_assistant);
    if (Status opened = path.empty() ? Status() : editor.open(path); !opened) {
        return opened;
    }
    run_until_quit(editor, *window, desktop);
    return {};
}

} // namespace pinwheel
