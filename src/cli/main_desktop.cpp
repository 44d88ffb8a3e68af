#include "agent/editor_assistant.h"
#include "agent/live/asking.h"
#include "agent/live/watched_play.h"
#include "agent/manual.h"
#include "agent/mcp_server.h"
#include "cli/host.h"
#include "editor/graph/graph_picture.h"
#include "editor/local/run_editor.h"
#include "export/local/export_to_folder.h"
#include "player/screen/pictures.h"
#include "server/serve.h"

#include <cstdio>
#include <cstdlib>
#include <new>

int main(int argc, char** argv) {
    using namespace pinwheel;
    // Saves are whole or not at all, so there is nothing to tidy up.
    std::set_new_handler([] {
        std::fputs("Pinwheel has run out of memory.\n", stderr);
        std::_Exit(1);
    });
    return run_command_line(argc, argv,
                            {.edit = [](const std::string& path) { return run_editor(path, agent::make_assistant); },
                             .play = agent::play_watched,
                             .shot = take_shot,
                             .contact_sheet = take_contact_sheet,
                             .graph_picture = take_graph_picture,
                             .export_game = export_game,
                             .serve = serve,
                             .peek = agent::ask_for_peek,
                             .live_errors = agent::ask_for_errors,
                             .serve_tools = agent::serve_tools,
                             .manual = agent::manual_text,
                             .manual_pages = agent::manual_pages});
}
