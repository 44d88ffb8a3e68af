#include "base/percent.h"
#include "cli/commands.h"
#include "cli/output.h"

namespace pinwheel {

int serve_command(const Host& host, ServeOptions options) {
    options.announce = [](const std::string& url, const std::string& token) {
        print_line("Serving at " + url);
        print_line("Token: " + token);
        print_line("Open the editor at " + url + "#token=" + percent_encoded(token));
    };
    const Status served = host.serve != nullptr ? host.serve(options) : Problem{"this build of Pinwheel cannot serve"};
    return served ? exit_fine : print_problems({served.problem()});
}

} // namespace pinwheel
