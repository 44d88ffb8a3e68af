#include "editor/run_editor.h"

#include "editor/editor.h"
#include "editor/window/gui_presenter.h"
#include "editor/window/widget_file.h"
#include "editor/window/window_desktop.h"
#include "platform/clock.h"
#include "platform/trash.h"
#include "platform/user_folders.h"

namespace pinwheel {
namespace {

/// Seconds that an idle editor sleeps for, before it sees whether anything is due to be saved or reloaded.
constexpr double idle_wait = 0.05;

std::string or_empty(const Result<std::string>& folder) {
    return folder ? *folder : "";
}

void run_until_quit(Editor& editor, Window& window) {
    GuiPresenter presenter(window, editor.gui());
    WidgetFile widget_file;
    std::string title;
    while (!editor.has_quit()) {
        for (std::optional<WindowEvent> event = window.wait_event(editor.wants_frame() ? 0 : idle_wait); event;
             event = window.poll_event()) {
            editor.handle(*event);
            widget_file.count(*event);
        }
        const double now = monotonic_seconds();
        editor.keep_in_step(now);
        if (!editor.wants_frame()) {
            continue;
        }
        editor.fit_to(window.size(), window.display_scale());
        presenter.follow_fonts();
        editor.frame(window.size(), now);
        presenter.present();
        // An input method would get between a game and its keys.
        window.set_text_input(editor.workspace() == nullptr || !editor.workspace()->game_has_input());
        if (title != editor.title()) {
            window.set_title(title = editor.title());
        }
        if (editor.is_settled()) {
            widget_file.write(editor.gui().record());
        }
        // A hidden window does not wait for the display even with vsync.
        sleep_seconds(now + (window.has_vsync() ? 1.0 / 250 : tick_seconds) - monotonic_seconds());
    }
}

} // namespace

Status run_editor(const std::string& folder) {
    Result<Window> window = Window::open("Pinwheel", {1280, 720});
    if (!window) {
        return Problem{window.problem().message + "; `pinwheel run PATH` plays a game without a window"};
    }
    TextureStore textures;
    Result<GlRenderer> renderer = GlRenderer::create(load_gl_function, textures);
    if (!renderer) {
        return renderer.problem();
    }
    WindowDesktop desktop(*window, *renderer, textures);
    Editor editor(desktop, {or_empty(settings_folder()), or_empty(documents_folder()), trash_folder()},
                  window->display_scale());
    if (Status opened = folder.empty() ? Status() : editor.open(folder); !opened) {
        return opened;
    }
    run_until_quit(editor, *window);
    return {};
}

} // namespace pinwheel
