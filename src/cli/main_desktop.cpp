#include "cli/host.h"
#include "editor/graph/graph_picture.h"
#include "editor/local/run_editor.h"
#include "export/local/export_to_folder.h"
#include "player/screen/pictures.h"
#include "player/screen/play_window.h"
#include "server/serve.h"

int main(int argc, char** argv) {
    using namespace pinwheel;
    return run_command_line(argc, argv,
                            {.edit = run_editor,
                             .play = play_in_window,
                             .shot = take_shot,
                             .contact_sheet = take_contact_sheet,
                             .graph_picture = take_graph_picture,
                             .export_game = export_game,
                             .serve = serve});
}
