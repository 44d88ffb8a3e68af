#include "cli/commands.h"
#include "cli/output.h"
#include "player/diagnose.h"

namespace pinwheel {

int export_command(const Host& host, const std::string& folder, const ExportOptions& options) {
    const Result<Opened> opened = open_path(folder);
    if (!opened || opened->is_lone_file) {
        return print_problems({opened ? Problem{"expected a project's folder", folder} : opened.problem()});
    }
    print_problems(opened->warnings);
    if (print_problems(diagnose(opened->project, PictureCheck::whole)) != exit_fine) {
        print_message("Nothing was exported. Mend the errors first.");
        return exit_failed;
    }
    const Result<Exported> exported = host.export_game != nullptr ? host.export_game(opened->project, options)
                                                                  : Problem{"this build of Pinwheel cannot export"};
    if (!exported) {
        return print_problems({exported.problem()});
    }
    if (!exported->remark.empty()) {
        print_message(exported->remark);
    }
    print_line(exported->result);
    return exit_fine;
}

} // namespace pinwheel
