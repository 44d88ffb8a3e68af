// A C++ game's `main`.
#include "agent/editor_assistant.h"
#include "agent/live/watched_play.h"
#include "agent/mcp_server.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "editor/graph/graph_picture.h"
#include "editor/local/run_editor.h"
#include "pack/game_pack.h"
#include "platform/user_folders.h"
#include "player/screen/pictures.h"
#include "sdk/part.h"

namespace pinwheel::v1 {

int Game::run(int argc, const char* const* argv) const {
    sdk::Definition definition = *definition_;
    const Result<Opened> opened = definition.prepare();
    const Result<std::string> settings = settings_folder();
    const OwnGame own{opened, definition.has_project(),
                      opened && settings ? join_path(*settings, saved_game_name(opened->project)) : ""};
    const NativeCode code = sdk::code_of(definition);
    const NativeCode* const before = std::exchange(program_code(), &code);
    const int status =
        run_own_command_line(argc, argv,
                             {.edit = [](const std::string& path) { return run_editor(path, agent::make_assistant); },
                              .play = agent::play_watched,
                              .shot = take_shot,
                              .contact_sheet = take_contact_sheet,
                              .graph_picture = take_graph_picture,
                              .serve_tools = agent::serve_tools,
                              .own_game = &own});
    program_code() = before;
    return status;
}

} // namespace pinwheel::v1
