// The commands that open a window.
#include "cli/commands.h"
#include "cli/output.h"
#include "player/diagnose.h"
#include "player/opened.h"

namespace pinwheel {

int edit_command(const Host& host, const std::string& folder) {
    const Status edited = host.edit != nullptr ? host.edit(folder) : needs_desktop("open the editor");
    return edited ? exit_fine : print_problems({edited.problem()});
}

int play_command(const Host& host, const std::string& path, std::optional<std::uint64_t> seed) {
    const Result<Opened> opened = open_path(path);
    if (!opened || host.play == nullptr) {
        return print_problems({opened ? needs_desktop("open a window") : opened.problem()});
    }
    print_problems(opened->warnings);
    int status = print_problems(diagnose(opened->project));
    const Status played = host.play(opened->project, seed, [&](Game& game, const Problems& errors) {
        for (const std::string& line : game.take_log()) {
            print_line(line);
        }
        status = std::max(status, print_problems(errors));
    });
    return played ? status : print_problems({played.problem()});
}

} // namespace pinwheel
