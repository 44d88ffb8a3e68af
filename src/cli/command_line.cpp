// The only file that knows CLI11, which is slow to compile and reports by throwing.
#include "cli/commands.h"
#include "cli/output.h"
#include "pack/project_pack.h"
#include "player/templates.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <charconv>

namespace pinwheel {
namespace {

constexpr const char* path_help = "A project's folder, or a lone scene, script, asset, picture, map or sheet";

/// Decimal digits only: CLI11's own reading takes "010" for 8.
std::optional<std::uint64_t> whole_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = error == std::errc() && end == text.data() + text.size();
    return whole && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

template <typename Number, typename Target>
void add_number(CLI::App& command, const std::string& name, Target& target, std::uint64_t least, std::uint64_t most,
                const std::string& help) {
    const auto read = [=, &target](const std::string& text) {
        const std::optional<std::uint64_t> number = whole_number(text, least, most);
        if (!number) {
            throw CLI::ValidationError(name, "expected a whole number from " + std::to_string(least) + " to " +
                                                 std::to_string(most) + ", not " + in_quotes(text));
        }
        target = static_cast<Number>(*number);
    };
    command.add_option_function<std::string>(name, read, help)->type_name("N");
}

PixelSize read_size(std::string_view text) {
    const std::size_t cross = std::min(text.find('x'), text.size());
    const auto width = whole_number(text.substr(0, cross), 1, max_image_side);
    const auto height = whole_number(text.substr(std::min(cross + 1, text.size())), 1, max_image_side);
    if (!width || !height) {
        throw CLI::ValidationError("--size", "expected a size such as 1280x720, up to " +
                                                 std::to_string(max_image_side) + " a side, not " + in_quotes(text));
    }
    return {static_cast<int>(*width), static_cast<int>(*height)};
}

void add_run_options(CLI::App& run, RunOptions& options) {
    add_number<int>(run, "--frames", options.frames, 0, max_frames,
                    "Ticks to run; by default the tape's length, or 60");
    run.add_option("--tape", options.tape, "Input to play, and expectations to check")->type_name("FILE");
    add_number<std::uint64_t>(run, "--seed", options.seed, 0, max_seed,
                              "For random numbers; by default the tape's, or 1");
    run.add_option("--probe", options.probes, "Report the objects with this name or tag; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    add_number<int>(run, "--every", options.every, 1, max_frames, "Probe after every Nth tick too");
    run.add_option("--shot", options.shot, "Write the last frame")->type_name("FILE.png");
    run.add_option("--graph", options.graph, "Make the shot a picture of this behavior or state machine")
        ->type_name("ASSET")
        ->needs("--shot");
    run.add_option("--sheet", options.sheet, "Write evenly spaced frames as one picture")->type_name("FILE.png");
    run.add_option_function<std::string>(
           "--size", [&](const std::string& text) { options.size = read_size(text); },
           "The size of the shot; by default the camera's")
        ->type_name("WxH");
    run.add_option("--audio", options.audio, "Write the sound mix")->type_name("FILE.wav");
    run.add_flag("--timing", options.timing, "Also report how long loading and a tick took");
    run.add_flag("--json", options.json, "Print the report as one JSON document");
}

void add_serve_options(CLI::App& serve, ServeOptions& options) {
    serve.add_option("ROOT", options.root, "The folder that holds the projects")->required()->type_name("");
    add_number<int>(serve, "--port", options.port, 0, 65535, "By default 8420; 0 picks one that is free");
    serve.add_option("--host", options.address, "The address to listen on; by default this machine's alone")
        ->type_name("ADDRESS")
        ->check([](const std::string& address) { return address.empty() ? "expected an address" : ""; });
    serve.add_option("--token", options.token, "What each request must carry; by default a random one")
        ->type_name("T")
        ->check([](const std::string& token) {
            const auto is_plain = [](char byte) { return byte > ' ' && byte < 0x7f && byte != '%'; };
            return !token.empty() && std::ranges::all_of(token, is_plain) ? ""
                                                                          : "expected ASCII with no spaces and no %";
        });
}

bool can_be_opened(const std::string& path) {
    return is_folder(path) || is_zip_path(path);
}

} // namespace

int run_command_line(int count, const char* const* arguments, const Host& host) {
    RunOptions options;
    std::string project_folder;
    std::string template_name(default_template);

    CLI::App app("Pinwheel makes and plays games. With no subcommand it opens the editor.", "pinwheel");
    app.footer("Exit status: 0 fine; 1 the project has errors or an expectation failed; 2 wrong usage.");
    app.require_subcommand(0, 1);
    app.add_option("DIR", project_folder, "The project to edit; without it, the start page")->type_name("");
    const auto add_command = [&](const char* name, const char* help, const char* argument, const char* argument_help) {
        CLI::App* command = app.add_subcommand(name, help);
        command->add_option(argument, options.path, argument_help)->required()->type_name("");
        return command;
    };
    CLI::App* make = add_command("new", "Make a project", "DIR", "A new or empty folder");
    make->add_option("--template", template_name,
                     "What to start from: " + listed(names_of(templates(), &Template::name)))
        ->type_name("NAME");
    CLI::App* play = add_command("play", "Play the game in a window", "PATH", path_help);
    add_number<std::uint64_t>(*play, "--seed", options.seed, 0, max_seed, "For random numbers; by default a new one");
    play->add_option("--tape", options.tape, "Play this tape first, and then hand over")->type_name("FILE");
    play->add_option("--record", options.record, "Write the play's tape at its end")->type_name("FILE");
    CLI::App* check = add_command("check", "Load and compile everything, and list all errors", "PATH", path_help);
    check->add_flag("--json", options.json, "Print them as one JSON document");
    CLI::App* run = add_command("run", "Run the game with no window, and report on it", "PATH", path_help);
    add_run_options(*run, options);
    CLI::App* test =
        add_command("test", "Play every tests/*.tape.json, and check its expectations", "DIR", "The project");
    test->add_option("--junit", options.junit, "Also write the results as JUnit XML")->type_name("FILE");
    CLI::App* format = add_command("fmt", "Rewrite the project's JSON files in canonical form", "DIR", "The project");

    std::vector<std::string> files;
    CLI::App* take = app.add_subcommand("import", "Bring maps, sheets, pictures, sounds and fonts into a project");
    take->add_option("FILE", files, "Importing one again updates what it brought")->required()->type_name("");
    take->add_option("--into", options.path, "The project; a new or empty folder becomes one")
        ->required()
        ->type_name("DIR");

    ExportOptions exporting;
    CLI::App* ship = add_command("export", "Make a game that runs without Pinwheel", "DIR", "The project");
    ship->add_option("--target", exporting.target, "Where it is to run")
        ->required()
        ->check(CLI::IsMember({"web", "linux"}));
    ship->add_option("--out", exporting.out, "Where to put it")->required()->type_name("FOLDER");
    ServeOptions serving;
    CLI::App* serve = app.add_subcommand("serve", "Serve the editor and a folder of projects to browsers");
    add_serve_options(*serve, serving);

    constexpr const char* open_help = "The project that an editor or a game has open";
    CLI::App* peek = add_command("peek", "Watch the next second of a game that is being played", "DIR", open_help);
    peek->add_option("--probe", options.probes, "Report the objects with this name or tag; by default player")
        ->type_name("NAME")
        ->allow_extra_args(false);
    peek->add_option("--sheet", options.sheet, "Where the picture goes; by default into a temporary folder")
        ->type_name("FILE.png");
    peek->add_flag("--json", options.json, "Print the report as one JSON document");
    CLI::App* errors = add_command("errors", "List the errors of a running editor or game", "DIR", open_help);
    errors->add_flag("--json", options.json, "Print them as one JSON document");
    CLI::App* mcp =
        add_command("mcp", "Serve tools to an AI agent, on standard input and output", "DIR", "The project");
    std::string topic;
    CLI::App* docs = app.add_subcommand("docs", "Print a part of the manual");
    docs->add_option("TOPIC", topic, "A page, a type, a node or a function; without it, the list of pages")
        ->type_name("");

    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_fine : exit_wrong_usage;
    }
    if (!project_folder.empty() && (!app.get_subcommands().empty() || !can_be_opened(project_folder))) {
        const std::vector<std::string_view> commands = names_of(app.get_subcommands({}), &CLI::App::get_name);
        print_message(in_quotes(project_folder) + " is neither a subcommand nor a folder" +
                      hint(project_folder, commands));
        return exit_wrong_usage;
    }
    return make->parsed()     ? new_command(options.path, template_name)
           : play->parsed()   ? play_command(host, options)
           : check->parsed()  ? check_command(options.path, options.json)
           : run->parsed()    ? run_command(host, options)
           : test->parsed()   ? test_command(host, options)
           : ship->parsed()   ? export_command(host, options.path, exporting)
           : serve->parsed()  ? serve_command(host, serving)
           : take->parsed()   ? import_command(files, options.path)
           : peek->parsed()   ? peek_command(host, options)
           : errors->parsed() ? errors_command(host, options)
           : mcp->parsed()    ? mcp_command(host, options.path)
           : docs->parsed()   ? docs_command(host, topic)
           : format->parsed() ? fmt_command(options.path)
                              : edit_command(host, project_folder);
}

} // namespace pinwheel
