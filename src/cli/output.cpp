#include "cli/output.h"

#include "base/files.h"
#include "cli/commands.h"
#include "media/image_file.h"
#include "player/report.h"

#include <cstdio>

namespace pinwheel {
namespace {

/// A project's own words must not be able to send a terminal commands.
void write_line(std::FILE* stream, std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(
        line, [](char byte) { return byte >= 0 && byte < ' ' && byte != '\n' && byte != '\t'; }, '?');
    line += '\n';
    std::fwrite(line.data(), 1, line.size(), stream);
    std::fflush(stream);
}

} // namespace

void print_line(std::string_view line) {
    write_line(stdout, line);
}

void print_message(std::string_view message) {
    write_line(stderr, message);
}

int print_problems(const Problems& problems) {
    for (const Problem& problem : problems) {
        print_message(describe(problem));
    }
    return has_errors(problems) ? exit_failed : exit_fine;
}

int finish_report(Json report, const Problems& problems, bool json) {
    if (json) {
        add_problems(report, problems);
        std::string text = json_document(report);
        text.pop_back();
        print_line(text);
    }
    return print_problems(problems);
}

Status write_picture(const std::string& path, const Result<Image>& picture) {
    return picture ? write_file(path, encode_png(*picture)) : Problem{picture.problem().message, path};
}

Problem needs_desktop(std::string_view what) {
    return {"this build of Pinwheel has no graphics, so it cannot " + std::string(what)};
}

} // namespace pinwheel
