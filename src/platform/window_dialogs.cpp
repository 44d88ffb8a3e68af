#include "platform/sdl_events.h"
#include "platform/window.h"

#include <SDL3/SDL_dialog.h>

namespace pinwheel {
namespace {

/// SDL reads the filter until it answers, so the question lives on the heap until then.
struct Question {
    int request = 0;
    FileFilter filter{};
    SDL_DialogFileFilter sdl_filter{};
};

/// May run on another thread.
void on_answer(void* asked, const char* const* paths, int /*filter*/) {
    const std::unique_ptr<Question> question(static_cast<Question*>(asked));
    DialogEvent answer{question->request};
    if (!paths) {
        answer.problem = sdl_problem("cannot show a file dialog; installing zenity provides one");
    }
    for (; paths && *paths; ++paths) {
        // zenity reports a cancelled dialog as one empty path.
        if (**paths != '\0') {
            answer.paths.emplace_back(*paths);
        }
    }
    post_event(std::move(answer));
}

} // namespace

void Window::ask_for_files(int request, const FileFilter& filter) {
    auto question = std::make_unique<Question>(Question{request, filter});
    question->sdl_filter = {question->filter.name.c_str(), question->filter.extensions.c_str()};
    const SDL_DialogFileFilter* filters = &question->sdl_filter;
    SDL_ShowOpenFileDialog(on_answer, question.release(), handle(), filters, 1, nullptr, true);
}

void Window::ask_for_folder(int request, const std::string& start_folder) {
    auto question = std::make_unique<Question>(Question{request});
    SDL_ShowOpenFolderDialog(on_answer, question.release(), handle(),
                             start_folder.empty() ? nullptr : start_folder.c_str(), false);
}

} // namespace pinwheel
