// The commands that are there for AI agents.
#include "cli/commands.h"
#include "cli/output.h"
#include "player/report.h"

namespace pinwheel {
namespace {

Problem needs_agent_tools() {
    return {"only the desktop's build of Pinwheel has this command"};
}

Result<std::string> write_sheet(const Result<Image>& sheet, const std::string& wanted) {
    Result<std::string> folder = !sheet ? sheet.problem() : wanted.empty() ? make_temporary_folder() : Result(wanted);
    if (!folder) {
        return folder;
    }
    const std::string path = wanted.empty() ? join_path(*folder, "peek.png") : wanted;
    const Status written = write_picture(path, sheet);
    return written ? Result(path) : written.problem();
}

} // namespace

int peek_command(const Host& host, const RunOptions& options) {
    Result<Peek> peek = host.peek != nullptr ? host.peek(options.path, options.probes) : needs_agent_tools();
    if (!peek) {
        return finish_report(Json::object(), {peek.problem()}, options.json);
    }
    const Result<std::string> sheet = write_sheet(peek->sheet, options.sheet);
    if (!options.json) {
        std::ranges::for_each(peek_lines(peek->report), print_line);
    }
    if (sheet && options.json) {
        peek->report.set("sheet", *sheet);
    } else if (sheet) {
        print_line("The picture is in " + *sheet);
    }
    return finish_report(std::move(peek->report), sheet ? Problems() : Problems{sheet.problem()}, options.json);
}

int errors_command(const Host& host, const RunOptions& options) {
    const Result<Problems> problems =
        host.live_errors != nullptr ? host.live_errors(options.path) : needs_agent_tools();
    const int status = finish_report(Json::object(), problems ? *problems : Problems{problems.problem()}, options.json);
    if (problems && !options.json) {
        print_line(tally(*problems));
    }
    return status;
}

int mcp_command(const Host& host, const std::string& folder) {
    const Status served = host.serve_tools != nullptr ? host.serve_tools(folder) : needs_agent_tools();
    return served ? exit_fine : print_problems({served.problem()});
}

int docs_command(const Host& host, const std::string& topic) {
    const Result<std::string> text = host.manual != nullptr ? host.manual(topic) : needs_agent_tools();
    if (!text) {
        print_problems({text.problem()});
        return exit_wrong_usage;
    }
    print_line(std::string_view(*text).substr(0, text->find_last_not_of('\n') + 1));
    return exit_fine;
}

} // namespace pinwheel
